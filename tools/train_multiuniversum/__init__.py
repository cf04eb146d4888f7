"""Trains the value network of the Multiuniversum computer by self-play."""
