"""Importing this keeps numpy on one thread. Each package that uses a value network does so first."""

import os
import sys

# The products are small: more threads gain nothing, and on a busy machine they make a search ten times slower.
if "numpy" in sys.modules:  # pygame or the caller loaded it, so it is too late for the variables
    from threadpoolctl import threadpool_limits

    threadpool_limits(1, "blas")
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
