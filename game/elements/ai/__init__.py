"""The computer's knowledge of Elements."""

import game.ai.network  # noqa: F401  (it has to load numpy before any module here does)
