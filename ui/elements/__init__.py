"""How Elements looks, and how its clicks become moves."""
