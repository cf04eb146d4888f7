"""Trains the value network of the Multiuniversum computer by self-play."""

import game.ai.one_thread  # noqa: F401  (before any module here loads numpy)
