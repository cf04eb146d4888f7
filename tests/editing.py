"""Makes edited config folders for tests."""

import yaml

from game import paths
from game.config import FILES

ACTIONS = ["search", "ability", "recycle", "move", "seal"]


def shipped_text(file):
    return (paths.CONFIG / file).read_text(encoding="utf-8")


def shipped_data():
    """The three files as plain data, by their names without `.yaml`."""
    return {file.removesuffix(".yaml"): yaml.safe_load(shipped_text(file)) for file in FILES}


def write_config(folder, files):
    for name, data in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(data, allow_unicode=True), encoding="utf-8")
    return folder


def deck(size, tools):
    return [
        {"id": f"k{number}", "tool": tools[number % len(tools)], "actions": (ACTIONS * 2)[number // 3 % 5 :][:5]}
        for number in range(size)
    ]


def portals(count, tools, dimensions, dearest=3):
    return [
        {
            "id": f"p{number}",
            "name": f"Portal {number}",
            "dimension": dimensions[number % len(dimensions)],
            "points": number % 7,
            "tools": [tools[(number + step // 2) % len(tools)] for step in range(1 + number % dearest)],
        }
        for number in range(count)
    ]
