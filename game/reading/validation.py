"""From a document to a model, or to the list of all that is wrong with it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.errors import ConfigError, Fault
from game.messages import Message
from game.reading.document import Document, Trail
from game.reading.draft import Draft, Report
from game.reading.shaping import shape
from game.reading.spelling import RefusalError, shown, whole_number

Shape = TypeVar("Shape", bound=BaseModel)

_LIMITS = {  # pydantic's errors that name a limit: what we say, and what it calls the limit
    "greater_than_equal": ("at_least", "ge"),
    "greater_than": ("above", "gt"),
    "less_than_equal": ("at_most", "le"),
    "less_than": ("below", "lt"),
    "string_too_long": ("too_long", "max_length"),
    "string_too_short": ("no_text", "min_length"),
}


def validate(model: type[Shape], document: Document, check: Callable[[Draft], None] | None = None) -> Shape:
    """The document as a model, or a `ConfigError`. `check` may add faults of its own, and fill in missing values.

    A field of type `Document` keeps its part of the file unread, for when its model depends on another field.
    """
    report = Report(document.name, list(document.faults))
    data = shape(model, document.data, (), report)
    if check:
        check(Draft(data, (), report))
    result = _build(model, data, report)
    if result is None or report.faults:
        raise ConfigError(report.in_order())
    return result


def salvage(model: type[Shape], document: Document) -> tuple[Shape | None, list[Fault]]:
    """The model less its faulty keys, or a mapping's faulty entries; None if it cannot do without. And the faults."""
    report = Report(document.name, list(document.faults))
    try:
        data = shape(model, document.data, (), report)
        _build(model, data, report)
        spared = (_build(model, _sound(data or {}, report.faulty, depth), Report(document.name)) for depth in (2, 1))
        return next(filter(None, spared), None), report.in_order()
    except ConfigError as error:
        return None, list(error.faults)


def _sound(data: dict[Any, Any], faulty: set[Trail], depth: int) -> dict[Any, Any]:
    """Without what is faulty, looking so many mappings deep for the least that has to go."""
    sound = {}
    for key, value in data.items():
        within = {trail[1:] for trail in faulty if trail[:1] == (key,)}
        if not within:
            sound[key] = value
        elif depth > 1 and isinstance(value, dict) and () not in within:
            sound[key] = _sound(value, within, depth - 1)
    return sound


def check_format(document: Document, newest: int) -> None:
    """Refuses a file from a later version, whose other faults would only mislead."""
    with suppress(RefusalError):
        found = whole_number(document.text("format") or "")
        if found > newest:
            raise ConfigError([document.fault(Message("reading.newer", found=found, newest=newest), "format")])


def _build(model: type[Shape], data: object, report: Report) -> Shape | None:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        for error in failure.errors():
            trail = _trail(error["loc"], report)
            if error["type"] == "missing":
                report.add(trail, Message("reading.missing", key=error["loc"][-1]), report.line(trail))
                report.faulty.add((*trail, error["loc"][-1]))
            elif not _is_known(error, trail, report):
                report.add(trail, _problem(error))
        return None


def _is_known(error: ErrorDetails, trail: Trail, report: Report) -> bool:
    if error["type"] == "too_short" and report.faults:  # pydantic leaves faulty items out of its count
        return True
    return trail in report.faulty


def _trail(location: Trail, report: Report) -> Trail:
    """The steps of a pydantic location that are in the file: it also names the members of unions."""
    trail: Trail = ()
    for step in location:
        if (*trail, step) in report.lines:
            trail = (*trail, step)
    return trail


def _problem(error: ErrorDetails) -> Message:
    context, found = error.get("ctx", {}), shown(str(error["input"]))
    if isinstance(refusal := context.get("error"), RefusalError):
        return refusal.problem
    if error["type"] in _LIMITS:
        problem, limit = _LIMITS[error["type"]]
        return Message(f"reading.{problem}", found=found, count=context[limit])
    return Message("reading.not_date" if error["type"].startswith("date") else "reading.invalid", found=found)
