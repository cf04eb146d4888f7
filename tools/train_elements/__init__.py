"""Trains the value networks of Elements by self-play."""

import game.ai.network  # noqa: F401  (it has to load numpy before any module here does)
