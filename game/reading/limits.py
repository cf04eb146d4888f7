"""How much a file may hold. Each limit is far above real use, and low enough to refuse a file within a second."""

MOST_BYTES = 2_000_000
MOST_VALUES = 100_000  # with every alias written out
MOST_ALIASES = 5_000
DEEPEST = 30
MOST_DIGITS = 100
MOST_FAULTS = 1_000
MOST_ENTRIES = 40  # top-level keys of a damaged file that are worth reading one by one
