"""Every screen, the crowded cases too. Each function takes a driver at the menu and leaves it on its screen."""

from . import (
    edits,
    figures,
    finishes,
    habits,
    handovers,
    hints,
    honours,
    knockouts,
    menus,
    pickers,
    puzzles,
    remarks,
    shelves,
    studies,
    swings,
    tables,
    traces,
)
from .staging import SCREENS

__all__ = [
    "SCREENS",
    "edits",
    "figures",
    "finishes",
    "habits",
    "handovers",
    "hints",
    "honours",
    "knockouts",
    "menus",
    "pickers",
    "puzzles",
    "remarks",
    "shelves",
    "studies",
    "swings",
    "tables",
    "traces",
]
