"""How Multiuniversum looks, and how its clicks become moves."""
