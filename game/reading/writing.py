"""Writes YAML that people can read, and that reads back the same here and in any other YAML reader."""

import re

import yaml
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from game.reading.spelling import guess
from game.reading.syntax import MASK

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_TAG = "tag:yaml.org,2002:"
_NEVER_FOLD = 1_000_000
_LONGEST_INLINE = 220  # characters of a list or mapping that goes on one line
_BLOCK_LEVELS = 2  # the file's keys, and what is directly under them, always get a line each


def dump(data: object) -> str:
    """Plain data, models, dataclasses and dates as YAML, with keys in their order. Save it as UTF-8."""
    text: str = yaml.serialize(_node(data, 0), Dumper=_DUMPER, allow_unicode=True, width=_NEVER_FOLD)
    return text


def _node(value: object, depth: int) -> yaml.Node:
    if isinstance(value, str):
        return _text(value)
    if value is None or isinstance(value, int | float):
        return yaml.representer.SafeRepresenter().represent_data(value)
    if not isinstance(value, dict | list | tuple):
        return _node(
            value.model_dump(by_alias=True) if isinstance(value, BaseModel) else to_jsonable_python(value), depth
        )
    inline = depth >= _BLOCK_LEVELS and len(repr(value)) <= _LONGEST_INLINE
    if isinstance(value, dict):
        pairs = [(_node(key, depth + 1), _node(item, depth + 1)) for key, item in value.items()]
        return yaml.MappingNode(_TAG + "map", pairs, flow_style=inline)
    return yaml.SequenceNode(_TAG + "seq", [_node(item, depth + 1) for item in value], flow_style=inline)


def _text(text: str) -> yaml.Node:
    text = re.sub(f"[\0\ud800-\udfff{MASK}]", "\ufffd", text)  # no file can hold these
    doubtful = guess(text) != text or not text.isprintable() or "#" in text
    return yaml.ScalarNode(_TAG + "str", text, style='"' if doubtful else None)
