"""Spares a frame the work of drawing again what has not changed since the last."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from pygame import FRect

from ui.kit.canvas import Canvas, Part

Arguments = ParamSpec("Arguments")
Given = TypeVar("Given")


def steady(draw: Callable[Concatenate[Canvas, Arguments], Given]) -> Callable[Concatenate[Canvas, Arguments], Given]:
    """Decorates a drawing that follows from its arguments alone, so that equal ones repeat the last frame's strokes.

    It may write, give tooltips and name landmarks. It may not offer a control, glide, ask where the pointer is, or
    cut up its caller's rectangle; and no argument but a rectangle may be changed afterwards.
    """

    @wraps(draw)
    def repeat(c: Canvas, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Given:
        drawn, earlier = c.parts.setdefault(draw, []), c.earlier_parts.get(draw, ())
        cause = [arg.copy() if type(arg) is FRect else arg for arg in args], kwargs, c.setting
        lists: list[list[Any]] = [c.strokes, c.written, c.offer.tips, c.offer.wholes]
        if len(drawn) < len(earlier) and (part := earlier[len(drawn)]).cause == cause:
            for whole, addition in zip(lists, part.additions, strict=True):
                whole.extend(addition)
        else:
            starts, landmarks, c.landmarks = [len(whole) for whole in lists], c.landmarks, {}
            given = draw(c, *args, **kwargs)
            part = Part(cause, [whole[start:] for whole, start in zip(lists, starts, strict=True)], c.landmarks, given)
            c.landmarks = landmarks
        c.landmarks.update(part.landmarks)
        drawn.append(part)
        return cast(Given, part.given)

    return repeat
