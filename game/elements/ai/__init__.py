"""The computer's knowledge of Elements."""

import game.ai.one_thread  # noqa: F401  (before any module here loads numpy)
