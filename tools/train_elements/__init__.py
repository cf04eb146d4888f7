"""Trains the value networks of Elements by self-play."""

import game.ai.one_thread  # noqa: F401  (before any module here loads numpy)
