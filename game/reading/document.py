"""A YAML file as texts, lists and mappings that know their lines."""

from __future__ import annotations

from dataclasses import dataclass

from pydantic_core import core_schema

from game.errors import Fault
from game.messages import Message
from game.reading.spelling import fold_key, guess

Trail = tuple[str | int, ...]  # the keys and list positions that lead to a value


class Scalar(str):
    """A value exactly as it was written. `bare` is whether it had no quotes."""

    line = 1
    bare = True

    @classmethod
    def at(cls, line: int, text: str, bare: bool = True) -> Scalar:
        scalar = cls(text)
        scalar.line, scalar.bare = line, bare
        return scalar


class Items(list["Node"]):
    line = 1


class Keys(dict[Scalar, "Node"]):
    line = 1


Node = Scalar | Items | Keys


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.bare and not node


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.bare and guess(node) is None


def plain(node: Node) -> object:
    """Ordinary Python data, for where no model says what to expect."""
    if isinstance(node, Keys):
        return {str(key): plain(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [plain(item) for item in node]
    return guess(node) if node.bare else str(node)


@dataclass(frozen=True)
class Document:
    """A file, or a part of one. `faults` are those that did not stop the reading; `validate` reports them."""

    name: str
    data: Node
    faults: tuple[Fault, ...] = ()
    spoilt: tuple[Scalar, ...] = ()  # the first word of each top-level entry that could not be read to its end

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.is_instance_schema(cls)

    def part(self, *trail: str | int) -> Document | None:
        """What stands under these keys, in any letter case, and list positions."""
        node: Node | None = self.data
        for step in trail:
            node = _child(node, step)
        return None if node is None else Document(self.name, node)

    def text(self, *trail: str | int) -> str | None:
        """The single value that stands there, if any."""
        part = self.part(*trail)
        return part.data.strip() if part and isinstance(part.data, Scalar) else None

    def fault(self, problem: Message, *trail: str | int) -> Fault:
        """A fault on the line of that value, or of the nearest thing round it that exists."""
        part = self.part(*trail)
        return Fault(self.name, part.data.line, problem) if part else self.fault(problem, *trail[:-1])


def _child(node: Node | None, step: str | int) -> Node | None:
    if isinstance(node, Keys):
        wanted = fold_key(str(step))
        return next((value for key, value in node.items() if fold_key(key) == wanted), None)
    if isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node):
        return node[step]
    return None
