"""Multiuniversum, a card game of portals."""
