"""The computer's knowledge of Multiuniversum."""
