"""Teaching both games: tutorials, hints, coaching marks, the review and puzzles."""
