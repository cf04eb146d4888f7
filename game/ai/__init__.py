"""What the computer levels of both games share."""
