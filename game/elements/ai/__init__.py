"""The computer's knowledge of Elements."""
