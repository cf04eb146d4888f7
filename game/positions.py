"""Reading a position: the keys that both games share, and how an impossible one is refused."""

from collections.abc import Container, Iterable, Mapping
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, StrictInt, ValidationError

from game.core import Position, Rules, Table
from game.errors import RecordError, SetupError
from game.messages import Message

Count = Annotated[StrictInt, Field(ge=0)]


class CommonKeys(BaseModel):
    game: str
    seats: tuple[str, ...]
    level: str
    turn: str | None
    actions_left: Count


Keys = TypeVar("Keys", bound=CommonKeys)


def common_keys(table: Table) -> Position:
    return {
        "game": table.rules.game,
        "seats": list(table.seats),
        "level": table.level,
        "turn": table.turn,
        "actions_left": table.actions_left,
    }


def read_keys(rules: Rules, schema: type[Keys], position: object, actions: int) -> Keys:
    """Checks the shape of a position, and its common keys against the rules."""
    require(isinstance(position, Mapping), "position.not_a_mapping")
    assert isinstance(position, Mapping)
    game = position.get("game", rules.game)
    require(game == rules.game, "position.other_game", found=str(game), game=rules.game)
    try:
        keys = schema.model_validate(dict(position))
        order = rules.turn_order(rules.checked_seats(keys.seats))
        rules.checked_level(keys.level)
    except ValidationError as error:
        first = error.errors()[0]
        problem = "position.missing" if first["type"] == "missing" else "position.malformed"
        raise impossible(Message(problem, key=".".join(map(str, first["loc"])))) from None
    except SetupError as error:
        raise impossible(error.reason) from None
    require(keys.turn is None or keys.turn in order, "position.turn", seat=keys.turn)
    require(keys.actions_left <= actions, "position.actions_left", count=keys.actions_left)
    return keys


def impossible(reason: Message | str) -> RecordError:
    return RecordError(Message("position.impossible", reason=reason))


def require(holds: object, problem: str, /, **values: object) -> None:
    if not holds:
        raise impossible(Message(problem, **values))


def require_known(ids: Iterable[str], known: Container[str], key: str) -> None:
    for id_ in ids:
        require(id_ in known, "position.unknown", id=id_, key=key)
