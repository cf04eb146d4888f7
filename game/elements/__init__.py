"""Elements, a battle for a hexagonal board, after Wizard Hex."""
