"""Walks a document beside a model's annotations, and gives each text the meaning that its field asks for."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from game.messages import LANGUAGES, Message, Name
from game.reading import spelling
from game.reading.document import Document, Items, Keys, Node, Scalar, Trail, is_blank, is_null, plain
from game.reading.draft import Report
from game.reading.fields import Model, Spelling, Text
from game.reading.spelling import RefusalError, fold_key, shown

_LISTS = (list, tuple, set, frozenset, Sequence)
_READERS: dict[object, Callable[[str], object]] = {
    int: spelling.whole_number,
    float: spelling.number,
    bool: spelling.flag,
}


class _Translations(Model):
    es: Text | None = None
    en: Text | None = None


def shape(kind: Any, node: Node, trail: Trail, report: Report) -> Any:
    """Plain data for pydantic. A value that cannot be read is reported, and becomes None."""
    report.lines.setdefault(trail, node.line)
    try:
        return _shape(kind, node, trail, report)
    except RefusalError as error:
        report.add(trail, error.problem)
        return None


def _shape(kind: Any, node: Node, trail: Trail, report: Report) -> Any:
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return _constrained(_shape(arguments[0], node, trail, report), _flat(arguments[1:]), trail, report)
    if origin in (Union, UnionType):
        return _one_of(arguments, node, trail, report)
    if origin in (Any, object):
        return plain(node)
    if origin is Document:
        return Document(report.file, node)
    if origin is Name:
        return _name(node, trail, report)
    if origin in _LISTS:
        return _list(origin, arguments or (Any, ...), node, trail, report)
    if origin in (dict, Mapping):
        return _mapping(arguments or (str, Any), node, trail, report)
    if isinstance(origin, type) and issubclass(origin, BaseModel):
        return _model(origin, node, trail, report)
    return _single(origin, arguments, node)


def _single(kind: Any, arguments: tuple[Any, ...], node: Node) -> object:
    if not isinstance(node, Scalar):
        raise RefusalError(Message("reading.not_single"))
    if is_blank(node):
        raise RefusalError(Message("reading.no_value"))
    if re.search("[\0\ud800-\udfff]", node):
        raise RefusalError(Message("reading.backslash"))
    if kind is Literal:
        return _choice(arguments, node)
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _choice([member.value for member in kind], node)
    if kind in _READERS:
        return _READERS[kind](node)
    return str(node) if kind is str else node.strip()  # pydantic reads dates and the like


def _choice(choices: Sequence[object], text: Scalar) -> object:
    if all(isinstance(choice, bool) for choice in choices) and spelling.flag(text) in choices:
        return spelling.flag(text)
    written = fold_key(text), spelling.guess(spelling.fold(text))
    for choice in choices:
        if (fold_key(choice) if isinstance(choice, str) else choice) in written:
            return choice
    raise RefusalError(spelling.unknown(text, map(str, choices)))


def _flat(notes: Iterable[object]) -> Iterator[object]:
    for note in notes:
        yield from note.metadata if isinstance(note, FieldInfo) else [note]


def _constrained(value: Any, notes: Iterable[object], trail: Trail, report: Report) -> Any:
    """Applies spellings, and those limits whose two ends belong in one message. Pydantic sees to the others."""
    if value is None:
        return None
    limits: dict[str, Any] = {}
    for note in notes:
        if isinstance(note, Spelling):
            value = note.func(value)  # type: ignore[call-arg]  # pydantic also allows validators of two arguments
        else:
            limits |= {
                end: getattr(note, end) for end in ("ge", "le", "min_length", "max_length") if hasattr(note, end)
            }
    low, high = limits.get("ge"), limits.get("le")
    if low is not None and high is not None and not low <= value <= high:
        raise RefusalError(Message("reading.range", found=shown(str(value)), low=low, high=high))
    if isinstance(value, list | dict):
        fewest, most = limits.get("min_length") or 0, limits.get("max_length") or len(value)
        if not fewest <= len(value) <= most:
            problem = "exactly" if fewest == most else "too_few_items" if len(value) < fewest else "too_many_items"
            wanted = fewest if len(value) < fewest else most
            report.add(trail, Message(f"reading.{problem}", found=len(value), count=wanted))
    return value


def _one_of(kinds: tuple[Any, ...], node: Node, trail: Trail, report: Report) -> Any:
    if NoneType in kinds and is_null(node):
        return None

    def misfit(kind: Any) -> tuple[bool, int, bool]:
        trial = Report(report.file)
        value = shape(kind, node, (), trial)
        return value is None, len(trial.faults), isinstance(value, list) and not isinstance(node, Items)

    kinds = tuple(kind for kind in kinds if kind is not NoneType)
    return _shape(kinds[0] if len(kinds) == 1 else min(kinds, key=misfit), node, trail, report)


def _name(node: Node, trail: Trail, report: Report) -> dict[str, str] | None:
    """`{es: ..., en: ...}`, where one language or a plain text serves for both."""
    if not isinstance(node, Keys):
        return dict.fromkeys(LANGUAGES, _shape(Text, node, trail, report))
    faults = len(report.faults)
    texts = _model(_Translations, node, trail, report)
    if either := next(filter(None, texts.values()), None):
        return {language: texts.get(language) or either for language in LANGUAGES}
    if len(report.faults) == faults:
        raise RefusalError(Message("reading.no_text"))
    report.faulty.add(trail)
    return None


def _list(origin: Any, arguments: tuple[Any, ...], node: Node, trail: Trail, report: Report) -> list[Any]:
    items: Sequence[Node]
    if isinstance(node, Items):
        items = node
    elif is_null(node):
        items = []
    elif isinstance(node, Scalar) and re.fullmatch(r"\w+", node):  # one word stands for a list of one
        items = [node]
    else:
        raise RefusalError(Message("reading.not_list"))
    kinds = arguments if origin is tuple and ... not in arguments else arguments[:1] * len(items)
    if len(kinds) != len(items):
        raise RefusalError(Message("reading.exactly", found=len(items), count=len(kinds)))
    return [shape(kinds[index], item, (*trail, index), report) for index, item in enumerate(items)]


def _pairs(node: Node) -> Iterable[tuple[Scalar, Node]]:
    if isinstance(node, Keys):
        return node.items()
    if is_null(node):
        return ()
    glued = isinstance(node, Scalar) and re.match(r"\w+:\S", node)
    raise RefusalError(Message("reading.colon_space" if glued else "reading.not_mapping"))


def _claim(key: Scalar, place: Trail, found: Mapping[Any, object], report: Report) -> bool:
    """Notes the line of a key, unless another spelling of it came before."""
    if place[-1] in found:
        report.add(place[:-1], Message("reading.repeated_key", found=shown(key), line=report.line(place)), key.line)
        return False
    report.lines[place] = key.line
    return True


def _mapping(arguments: tuple[Any, ...], node: Node, trail: Trail, report: Report) -> dict[Any, Any]:
    found: dict[Any, Any] = {}
    for key, value in _pairs(node):
        try:
            tidy = _shape(str if arguments[0] is Any else arguments[0], key, trail, report)
        except RefusalError as error:
            report.add(trail, error.problem, key.line)
            continue
        if _claim(key, (*trail, tidy), found, report):
            found[tidy] = shape(arguments[1], value, (*trail, tidy), report)
    return found


@cache
def _fields(model: type[BaseModel]) -> dict[str, tuple[Any, bool]]:
    """Each key of a model, with its type and whether a blank stands for its default."""
    model.model_rebuild()
    return {
        field.alias or name: (field.rebuild_annotation(), not field.is_required() and field.default is not None)
        for name, field in model.model_fields.items()
    }


def _model(model: type[BaseModel], node: Node, trail: Trail, report: Report) -> dict[str, Any]:
    fields, pairs = _fields(model), _pairs(node)
    found: dict[str, Any] = {}
    strangers = []
    for key, value in pairs:
        name = str(key) if key in fields else fold_key(key)
        if name not in fields:
            strangers.append((key, value))
        elif _claim(key, (*trail, name), found, report):
            kind, has_default = fields[name]
            if not (has_default and is_blank(value)):
                found[name] = shape(kind, value, (*trail, name), report)
    for key, value in strangers if model.model_config.get("extra") == "forbid" else ():
        report.add(trail, _stranger(key, value, fields), key.line)
        # A misspelt key is read as the one meant: one slip makes one fault, and hides none.
        meant = spelling.nearest(key, fields) or spelling.nearest(re.split(r"[\s:=]", key)[0], fields)
        if meant and meant not in found:
            found[meant], report.lines[(*trail, meant)] = None, key.line
            if re.fullmatch(r"[\w-]+", key):
                found[meant] = shape(fields[meant][0], value, (*trail, meant), report)
            else:  # it has swallowed a part of its value
                report.faulty.add((*trail, meant))
    return found


def _stranger(key: Scalar, value: Node, fields: Iterable[str]) -> Message:
    if ":" in key:
        return Message("reading.colon_space")
    if "=" in key:
        return Message("reading.equals")
    if " " in key and fold_key(key).partition("_")[0] in fields:
        return Message("reading.colon", found=shown(key))
    if is_blank(value) and not spelling.nearest(key, fields):
        return Message("reading.stray", found=shown(key))
    return spelling.unknown(key, fields, "reading.unknown_key")
