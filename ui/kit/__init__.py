"""A small immediate-mode toolkit: a scene draws itself whole, and what it draws is what can be clicked."""
