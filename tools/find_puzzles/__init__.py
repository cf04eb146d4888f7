"""Finds puzzles in seeded self-play. docs/learning.md has the method."""
