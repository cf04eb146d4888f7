"""Builds a document from the parser's events. No tag is ever acted on, so YAML cannot run code."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from game.errors import ConfigError, Fault
from game.messages import Message
from game.reading import limits, syntax
from game.reading.decoding import decode
from game.reading.document import Document, Items, Keys, Node, Scalar, is_blank
from game.reading.spelling import RefusalError, fold_key, shown

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")
_HARMLESS_TAGS = (
    None,
    *_TEXT_TAGS,
    *(f"tag:yaml.org,2002:{t}" for t in ("int", "float", "bool", "null", "seq", "map")),
)
_GLUED = re.compile(r"(\w+):\s*(.+)")  # {radius:4}, which YAML takes for a key with no value
_MERGE = "<<"
_ENTRY = re.compile(r"^(?=\w)", re.MULTILINE)  # where a top-level key starts


def read_document(path: Path, *, partial: bool = False) -> Document:
    """The document in a file. See `parse_document`."""
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            raise refused(str(path), Message("reading.not_a_file" if path.exists() else "reading.no_file"))
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
    except OSError as error:
        raise refused(str(path), unreadable(error)) from None
    return parse_document(data, str(path), partial=partial)


def unreadable(error: OSError) -> Message:
    if isinstance(error, PermissionError):
        return Message("reading.forbidden")
    return Message("reading.unreadable", cause=error.strerror or str(error))


def refused(name: str, problem: Message) -> ConfigError:
    """The error for a fault of a whole file."""
    return ConfigError([Fault(name, 1, problem)])


def parse_document(data: bytes, name: str, *, partial: bool = False) -> Document:
    """The document in some bytes, or a `ConfigError`. With `partial`, what the damage spared, with its faults."""
    if len(data) > limits.MOST_BYTES:
        raise refused(name, Message("reading.too_large", megabytes=limits.MOST_BYTES // 1_000_000))
    text, builder = decode(data), _Builder()
    fatal = builder.build(text)
    found = sorted([*builder.findings, *fatal], key=lambda finding: finding[0])[: limits.MOST_FAULTS]
    faults = tuple(Fault(name, line, problem) for line, problem in found)
    if fatal and not partial:
        raise ConfigError(faults)
    entries = _ENTRY.split(text) if fatal else []
    if 2 < len(entries) <= limits.MOST_ENTRIES:
        root, spoilt = _read_apart(entries)
        return Document(name, root, faults, spoilt)
    return Document(name, builder.root, faults)


def _read_apart(entries: list[str]) -> tuple[Keys, tuple[Scalar, ...]]:
    """Each top-level entry on its own, so that a slip in one does not cost those below it."""
    root, spoilt, line = Keys(), [], 1
    builder = _Builder()  # one for all, so that the limits hold for the file
    for entry in entries:
        builder.root, builder.open = Scalar(), []
        is_broken = builder.build("\n" * (line - 1) + entry)
        if isinstance(keys := builder.root, Keys):
            root |= {key: value for key, value in keys.items() if key not in root}
        if (is_broken or not isinstance(keys, Keys)) and (word := re.match(r"\w+", entry)):
            spoilt.append(Scalar.at(line, fold_key(word[0])))
        line += entry.count("\n")
    return root, tuple(spoilt)


class _Bulk(NamedTuple):
    """How much there is with every alias written out."""

    values: int
    letters: int


class _Open:
    """A list or mapping whose end has not come yet."""

    def __init__(self, node: Items | Keys, anchor: str | None, before: _Bulk) -> None:
        self.node, self.anchor, self.before = node, anchor, before
        self.key: Scalar | None = None  # waiting for its value
        self.lines: dict[str, int] = {}
        self.merged: list[Node] = []
        self.height = 1


class _Builder:
    """Works without recursion and counts as it goes, so that it stops at a limit before any harm is done."""

    def __init__(self) -> None:
        self.root: Node = Scalar()
        self.findings: list[syntax.Finding] = []
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, _Bulk, int]] = {}
        self.values = self.letters = self.aliases = 0
        self.line = 1

    def build(self, text: str) -> list[syntax.Finding]:
        """Reads as far as it can, and gives what stopped it."""
        if binary := syntax.not_text(text):
            self.build("\n".join(text.split("\n")[: binary[0] - 1]))
            return [binary]
        try:
            for event in yaml.parse(syntax.mask_colours(text), LOADER):
                self.line = event.start_mark.line + 1 if event.start_mark else self.line
                self._take(event)
        except yaml.MarkedYAMLError as error:
            return syntax.explain(error, text)
        except RefusalError as error:
            return [(self.line, error.problem)]
        except (ValueError, OverflowError):  # an escape for a character that does not exist
            return [(self.line, Message("reading.backslash"))]
        return [(1, Message("reading.empty"))] if is_blank(self.root) else []

    def _take(self, event: yaml.Event) -> None:
        if (tag := getattr(event, "tag", None)) not in _HARMLESS_TAGS:
            raise RefusalError(Message("reading.tag", found=shown(str(tag).replace("tag:yaml.org,2002:", "!!"))))
        if isinstance(event, yaml.ScalarEvent):
            self._scalar(event.value, not event.style and tag not in _TEXT_TAGS, event.anchor)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._begin(Keys() if isinstance(event, yaml.MappingStartEvent) else Items(), event.anchor)
        elif isinstance(event, yaml.CollectionEndEvent):
            self._end()
        elif isinstance(event, yaml.AliasEvent):
            self._repeat(str(event.anchor))

    def _scalar(self, text: str, bare: bool, anchor: str | None) -> None:
        scalar = Scalar.at(self.line, text.replace(syntax.MASK, "#"), bare)
        if bare and text.startswith(syntax.MASK):
            self.findings.append((self.line, Message("reading.bare_colour", found=shown(scalar))))
        if anchor and is_blank(scalar):  # a text such as &Co, which would vanish
            raise RefusalError(Message("reading.needs_quotes"))
        self._add(scalar, 1, len(scalar), 0)
        if anchor:
            self.anchors[anchor] = scalar, _Bulk(1, len(scalar)), 0

    def _begin(self, node: Items | Keys, anchor: str | None) -> None:
        node.line = self.line
        before = _Bulk(self.values, self.letters)
        self._add(node, 1, 0, 1)
        self.open.append(_Open(node, anchor, before))

    def _end(self) -> None:
        done = self.open.pop()
        if isinstance(done.node, Keys):
            self._merge(done.node, done.merged)
        if self.open:
            self.open[-1].height = max(self.open[-1].height, done.height + 1)
        if done.anchor:
            bulk = _Bulk(self.values - done.before.values, self.letters - done.before.letters)
            self.anchors[done.anchor] = done.node, bulk, done.height

    def _merge(self, keys: Keys, merged: list[Node]) -> None:
        for source in (one for node in merged for one in (node if isinstance(node, Items) else [node])):
            if not isinstance(source, Keys):
                self.findings.append((source.line, Message("reading.merge")))
                continue
            for key, value in source.items():
                keys.setdefault(key, value)

    def _repeat(self, anchor: str) -> None:
        self.aliases += 1
        if self.aliases > limits.MOST_ALIASES:
            raise RefusalError(Message("reading.too_many_aliases", count=limits.MOST_ALIASES))
        if anchor not in self.anchors:
            raise RefusalError(Message("reading.unknown_alias", found=shown(anchor)))
        node, bulk, height = self.anchors[anchor]
        self._add(node, *bulk, height)

    def _add(self, node: Node, values: int, letters: int, height: int) -> None:
        self.values += values
        self.letters += letters
        if self.values > limits.MOST_VALUES or self.letters > limits.MOST_BYTES:
            raise RefusalError(
                Message("reading.aliases_too_large" if self.aliases else "reading.too_many", count=limits.MOST_VALUES)
            )
        if len(self.open) + height > limits.DEEPEST:
            raise RefusalError(Message("reading.too_deep", count=limits.DEEPEST))
        if not self.open:
            self._add_root(node)
            return
        parent = self.open[-1]
        if height:
            parent.height = max(parent.height, height + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is not None:
            self._add_pair(parent, parent.node, parent.key, node)
        elif isinstance(node, Scalar):
            parent.key = node
        else:
            raise RefusalError(Message("reading.odd_key"))

    def _add_root(self, node: Node) -> None:
        if is_blank(self.root):
            self.root = node
        elif not is_blank(node):
            raise RefusalError(Message("reading.second_document"))

    def _add_pair(self, parent: _Open, keys: Keys, key: Scalar, value: Node) -> None:
        parent.key = None
        if is_blank(value):
            glued = _GLUED.fullmatch(key) if key.bare else None
            if glued and not glued[2].startswith(('"', "'")):
                key, value = Scalar.at(key.line, glued[1]), Scalar.at(key.line, glued[2])
            else:
                value = Scalar.at(key.line, "")
        if key.bare and key == _MERGE:
            parent.merged.append(value)
        elif key in keys:
            self.findings.append((key.line, Message("reading.repeated_key", found=shown(key), line=parent.lines[key])))
        else:
            keys[key], parent.lines[key] = value, key.line
