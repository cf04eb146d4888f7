"""How a move's grade is shown: its badge, and the tags on the board."""

import math
from collections.abc import Callable, Mapping
from operator import countOf
from typing import NamedTuple

import pygame
from pygame import FRect

from game.coach.coach import without_caveat
from game.coach.review import Judged
from game.core import Move
from game.messages import Message
from ui.kit.animation import Point, around
from ui.kit.canvas import Canvas
from ui.kit.controls import Action
from ui.kit.figures import tick
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.theme import BLACK, DANGER, HINT, WARNING
from ui.kit.widgets import button

PADDING = 10
MARK = 21
TICK = 17  # on the board
CLEAR_OF_NAME = 21  # how far from a cell's middle a tick must stand
FOOT = 28  # for the button that plays both moves out
AROUND = 43  # of a verdict's height, what is not for its sentences


class GradeLook(NamedTuple):
    colour: str
    sign: str  # as in chess
    dot: float  # its size on a graph
    icon: str = ""  # where it has no sign


GRADES = {
    "waste": GradeLook("#cfc6b8", "", 6, "hourglass"),
    "slip": GradeLook("#cfc6b8", "", 6, "arrow-down"),
    "fatal": GradeLook(DANGER, "", 9, "skull"),
    "inaccuracy": GradeLook("#9fd0ff", "?!", 7),
    "mistake": GradeLook(WARNING, "?", 9),
    "blunder": GradeLook(DANGER, "??", 12),
}


def points_of(loss: float) -> int:
    """Rounded down, so that a figure always lies within its grade."""
    return int(round(100 * loss, 6))


def adding_up(chances: Mapping[str, float]) -> dict[str, float]:
    """Rounded to whole percentages that make 100, unless that would part two equal chances."""
    figures = {seat: round(100 * chance) for seat, chance in chances.items()}
    excess = sum(figures.values()) - 100
    unlike = (seat for seat in chances if countOf(chances.values(), chances[seat]) == 1)
    errors = {seat: excess * (figures[seat] - 100 * chances[seat]) for seat in unlike}
    for seat in sorted(errors, key=errors.__getitem__, reverse=True)[: abs(excess)]:
        figures[seat] -= (1 if excess > 0 else -1) * (errors[seat] > 0)
    return {seat: figure / 100 for seat, figure in figures.items()}


def percent(chance: float) -> str:
    """While the game goes on, a quick search is in no position to call it certain."""
    figure = round(100 * chance)
    return {0: "<1", 100: ">99"}.get(figure, str(figure))


def draw_badge(c: Canvas, grade: str, centre: Point, size: float = 20) -> None:
    c.disc(centre, size, GRADES[grade].colour, BLACK, 1)
    if sign := GRADES[grade].sign:
        c.text(sign, around(centre, size), max(12, 0.55 * size), "bold", BLACK, "centre")
    else:
        c.icon(GRADES[grade].icon, centre, 0.72 * size, BLACK)


class Explanation(NamedTuple):
    played: object
    drawback: object  # None where the move lacks nothing that can be named
    better: object
    reason: object


def draw_verdict(
    c: Canvas, column: FRect, verdict: Judged, told: Explanation, retry: Action, compare: Action, spare: float
) -> None:
    """Cuts a card off the top of the column. It leaves at least `spare`, in smaller type if need be, or else nothing.

    What it has no room for goes to a tooltip: first the reason's caveats, then the move played, which the board tags.
    Before any of that, the button at its foot shrinks into the margin.
    """
    grade, width = str(verdict.mark), column.w - 2 * PADDING - MARK
    lines = {key: words for key, words in told._asdict().items() if words}
    for size in (13, 12):
        heights = {key: c.measure(words, size, width=width)[1] + 3 for key, words in lines.items()}
        if sum(heights.values()) + AROUND + FOOT <= column.h - 1.4 * spare:
            break
    reason = told.reason
    while sum(heights.values()) + AROUND > column.h and (shorter := without_caveat(reason)):
        reason, lines["reason"] = shorter, Message("review.cut_short", words=shorter)
        heights["reason"] = c.measure(lines["reason"], size, width=width)[1] + 3
    for key in ("played", "drawback", "reason"):
        if sum(heights.values()) + AROUND > column.h:
            heights.pop(key, None)
    needed = sum(heights.values()) + AROUND
    is_alone = needed > column.h - spare
    has_foot = needed + FOOT <= column.h - spare * (not is_alone)
    card = cut_top(column, column.h if is_alone else needed + FOOT * has_foot, 5)
    c.box(card, c.theme.panel, GRADES[grade].colour, 10, 2)
    room = inset(card, PADDING, 7)
    _draw_heading(c, cut_top(room, 25, 4), grade, verdict.loss, retry)
    foot = cut_bottom(room, FOOT - 4, 3).move(0, -1) if has_foot else FRect(card.x + 5, card.bottom - 24, 23, 18)
    if len(heights) < len(lines) or reason is not told.reason:
        whole = told._replace(played=Message("review.instead_of", move=told.played))
        c.tip(room.copy(), "\n".join(map(c.say, filter(None, whole))))
    for index, (key, height) in enumerate(heights.items()):
        row, tag = cut_top(room, min(height, room.h)), "better" if key in ("better", "reason") else "played"
        mark = around(cut_left(row, MARK).move(-2.5, 9).midtop, 15)
        if key == tag or not index:
            tick(c, mark.center, mark.w, good=tag == "better")
            c.tip(mark, Message(f"review.tag.{tag}"))
        c.text(lines[key], row, size, colour={"played": c.theme.ink, "better": HINT}.get(key, c.theme.soft), top=True)
    label = Message("review.compare") if has_foot else None
    button(c, "compare", foot, label, compare, "eye", "plain", Message("review.compare.tip"), pygame.K_c, 12)


def _draw_heading(c: Canvas, row: FRect, grade: str, loss: float, retry: Action) -> None:
    """Retry stands here, so that it stays put from one verdict to the next."""
    title, label = Message(f"review.{grade}", points=points_of(loss)), Message("review.retry")
    draw_badge(c, grade, cut_left(row, MARK - 5, 5).center)
    width = c.measure(label, 12, "bold")[0] + 17
    has_icon = row.w - c.measure(title, 14, "bold")[0] - width > 26
    spot = cut_right(row, width + 24 * has_icon, 0).move(3, 0)
    icon = "rotate-ccw" if has_icon else None
    button(c, "retry", spot, label, retry, icon, "primary", Message("review.retry.tip"), size=12)
    c.tip(row.copy(), Message(f"review.{grade}.meaning"))
    c.text(title, row, 14, "bold", GRADES[grade].colour)


class Shown(NamedTuple):
    """A move as the board shows it."""

    points: tuple[str, ...] = ()
    name: object = ""
    later: tuple[str, ...] = ()  # the points of the move that should follow, which on the board is numbered
    move: Move | None = None
    draw_piece: Callable[[Point, float], None] | None = None  # that it puts on an empty cell


def draw_tags(c: Canvas, played: Shown, better: Shown) -> None:
    """Gives a landmark of each of the two moves the sign that it has in the verdict, where that hides least."""
    c.float_above()
    pills: list[tuple[FRect, bool, object]] = []
    attacks = [move.points for move in (played, better) if len(move.points) == 2 and move.points[0].startswith("cell:")]
    taken = [c.landmarks[attacker].union(c.landmarks[target]).center for attacker, target in attacks]
    for is_better, move, other in ((False, played, better), (True, better, played)):
        if not (shown := [point for point in move.points if point in c.landmarks]):
            continue
        shown.sort(key=other.points.__contains__)
        point = shown[0]
        rect, kind = c.landmarks[point], point.partition(":")[0]
        if kind == "cell":  # words would cover its neighbours
            if move.draw_piece:
                aside = (0.23 if is_better else -0.23) * (point in other.points)
                move.draw_piece(rect.move(aside * rect.w, 4).center, 0.46 * rect.w)
            apart = sum(rect.centerx - c.landmarks[one].centerx for one in other.points if one.startswith("cell:"))
            is_right = apart > 0 if abs(apart) > 1 else is_better  # away from the other move
            taken.append(_clear_corner([c.landmarks[cell] for cell in shown], taken, is_right))
            tick(c, taken[-1], TICK, is_better)
            continue
        if kind == "played":  # too small a card for words
            tick(c, rect.midbottom, TICK, is_better)
            continue
        is_named = move.name and (move.name != other.name or point not in other.points)
        words = move.name if is_named else Message("review.tag.better" if is_better else "review.tag.played")
        y = {"portal": rect.centery + 4, "transformer": rect.bottom - 13}.get(kind, rect.top - 7)
        pills.append((around((rect.centerx, y), c.measure(words, 12, "bold")[0] + 26, 17), is_better, words))
    if later := [point for point in better.later if point.startswith("cell:") and point not in better.points]:
        spot = _clear_corner([c.landmarks[later[-1]]], taken, True)
        c.disc(spot, TICK, HINT, BLACK, 1)
        c.text(2, around(spot, TICK), 12, "bold", BLACK, "centre")
    _set_apart([pill for pill, *_ in pills], c.rect)
    for pill, is_better, words in pills:
        c.box(pill, HINT if is_better else DANGER, BLACK, 9)
        c.icon("check" if is_better else "x", cut_left(pill, 18).move(2, 0).center, 12, BLACK)
        c.text(words, pill, 12, "bold", BLACK)


def _clear_corner(cells: list[FRect], taken: list[Point], is_right: bool) -> Point:
    """An upper corner if one is clear of the arrows and the other signs, since a stack shows its height at its foot."""
    side, clearance = max(0.3 * cells[0].w, CLEAR_OF_NAME) * (1 if is_right else -1), 0.4 * cells[0].w
    corners = [(cell.centerx + side, cell.centery + down * (cell.h / 2 - 7)) for down in (-1, 1) for cell in cells]
    return max(corners, key=lambda corner: min([clearance, *(math.dist(corner, spot) for spot in taken)]))


def _set_apart(pills: list[FRect], window: FRect) -> None:
    """Two that meet stand side by side."""
    if len(pills) == 2 and pills[0].colliderect(pills[1]):
        left, right = sorted(pills, key=lambda pill: pill.centerx)
        both = around(left.union(right).center, left.w + right.w + 2, 0).clamp(window)
        left.left, right.right = both.left, both.right
    for pill in pills:
        pill.clamp_ip(window)
