"""The shape of the YAML that both games share."""

from pydantic import BaseModel, ConfigDict

from game.messages import Name


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Definitions(Model):
    """A whole file of a config folder."""

    format: int


class Named(Model):
    id: str
    name: Name


class Pictured(Named):
    picture: str | None = None


class Effort(Model):
    """How hard a computer level thinks, and how much it blurs what it finds."""

    work: int
    noise: float


class Level(Named):
    tokens: int
    automaton_draws: int
    computer: dict[str, Effort]  # by game


class Levels(Definitions):
    levels: tuple[Level, ...]
