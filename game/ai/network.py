"""Loads numpy for the value networks. Import this before numpy itself."""

import os

# The products are small: more threads would only burn the cores that other seats and the window need.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")

import numpy as np  # noqa: E402

__all__ = ["np"]
