"""What a row of the library tells of its game: who played, how it went and its labels."""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Literal

from pygame import FRect

from game.core import Rules, View
from game.messages import Message
from game.setup import AUTOMATON, HUMAN, strongest
from game.standings import is_tie_broken
from game.storage import Entry
from game.storage.report_cards import ReportCard
from game.storage.statistics import level_of
from ui.board import Who
from ui.games import PRESENTATIONS
from ui.kit.canvas import Canvas
from ui.kit.figures import METALS
from ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from ui.kit.shapes import faded
from ui.kit.theme import DANGER, GOOD, HINT, WARNING
from ui.scenes.grades import points_of
from ui.scenes.house_rules import in_force, quick_game_tip
from ui.scenes.seats import player_name
from ui.scenes.shelf_parts import draw_fate, fate_of, recent_date_words

BARE_CHIP, NAMED_CHIP = 68, 196  # a seat's width without its name, and the most with it
ROOM_FOR_A_LABEL = 300  # and for the outcome beside it
NAMED_SEATS = 3  # with more, a row has room for their emblems and scores alone
KINDS: dict[str, Literal["human", "automaton"]] = {HUMAN: "human", AUTOMATON: "automaton"}


def draw_facts(c: Canvas, room: FRect, entry: Entry, view: View | None, rules: Rules, card: ReportCard | None) -> None:
    top, rules = cut_top(room, 22), view.rules if view else rules
    accent = PRESENTATIONS[entry.game].theme.accent
    cut_left(top, c.text(Message(f"game.{entry.game}"), top, 14, "title", accent).w, 12)
    rival = level_of(entry)
    if rival == HUMAN and len(entry.humans) < len(entry.players):  # the humans may only have changed sides
        rival = strongest([player for player in entry.players.values() if player != HUMAN]) or HUMAN
    level = Message("library.among_humans") if rival == HUMAN else player_name(rules, rival)
    if len({player for seat, player in entry.players.items() if seat not in entry.humans} - {HUMAN}) > 1:
        level = Message("library.up_to", level=level)
    if entry.quick:
        _draw_label(c, top, "fast-forward", HINT, Message("house.quick"), quick_game_tip())
    elif entry.house_rules:
        which = in_force(view.rules) if view else None
        tip = Message("library.house_rules.these", rules=which) if which else Message("library.house_rules.tip")
        _draw_label(c, top, "pencil", HINT, Message("library.house_rules"), tip)
    if entry.is_rescued:
        _draw_label(c, top, "triangle-alert", WARNING, Message("library.rescued"), Message("library.rescued.tip"))
    is_labelled = entry.house_rules or entry.is_rescued
    unnamed = _draw_seats(c, cut_bottom(room, 37, 1), entry, view, rules)
    whole = facts = Message("library.facts", level=level, date=recent_date_words(entry.date, datetime.now()))
    names = [", ".join(name.split()[0] for name in unnamed)] if unnamed else []
    for variant in (*names, *(PRESENTATIONS[entry.game].variants(view) if view else ())):
        whole = Message("library.variant", facts=whole, variant=variant)
        facts = whole if not (is_labelled or names) or c.measure(whole, 13)[0] <= top.w else facts
    if facts != whole:
        c.tip(top.copy(), whole)
    c.text(facts, top, 13, colour=c.theme.soft)
    if entry.assisted:
        _draw_label(c, room, "lightbulb", WARNING, Message("library.assisted.label"), Message("library.assisted"))
    if entry.branched_at is not None:
        label = Message("library.branch" if entry.branched_at else "library.branch.start", count=entry.branched_at)
        _draw_label(c, room, "git-branch", HINT, label, Message("library.branch.tip"))
    if entry.given_up:
        _draw_leavers(c, room, entry, entry.given_up, "flag", "library.given_up", "result.gave_up")
    left, taken_over = _handed_over(entry), [seat for seat in entry.players if _is_taken_over(entry, seat)]
    if left and taken_over and not entry.given_up:
        tip = Message("library.changed_sides.tip", names=tuple(entry.seat_names[seat] for seat in taken_over))
        _draw_label(c, room, "user", HINT, Message("library.changed_sides"), tip)
    elif left and (room.w > ROOM_FOR_A_LABEL or not entry.given_up):
        _draw_leavers(c, room, entry, left, "bot", "library.handed_over", "library.handed_over.tip")
    if card and room.w > ROOM_FOR_A_LABEL + 100:
        label = Message("library.accuracy", figure=f"{points_of(card.accuracy)}%")
        _draw_label(c, room, "gauge", accent, label, Message("review.accuracy.meaning"))
    _draw_outcome(c, room, entry)


def _draw_seats(c: Canvas, row: FRect, entry: Entry, view: View | None, rules: Rules) -> list[str]:
    """Each player's emblem and score, the winners' ringed in gold. Gives the typed names that found no room."""
    scores = entry.result.scores if entry.result else view.scores() if view else {}
    seats = {seat: _introduce(rules, entry, seat) for seat in entry.players}
    widths = _chip_widths(c, entry, seats, row.w)
    for seat, who in seats.items():
        chip = cut_left(row, widths[seat], 6)
        won = entry.result is not None and seat in entry.result.winners
        c.box(chip, faded(c.theme.button, 0.55), METALS[1] if won else None, 8)
        c.tip(chip, who.introduction)
        room = inset(chip, 4, 2)
        spot = cut_left(room, 28, 5).center
        if view and seat in rules.seats:
            PRESENTATIONS[entry.game].draw_emblem(c, rules, seat, spot, 28, who)
        else:  # the emblems are those of the game's own rules, which come with its position
            c.disc(spot, 22, entry.seat_colours[seat])
        if view and seat not in view.still_in():
            c.icon("skull", cut_right(room, 26).center, 16, c.theme.soft)
        elif seat in scores:
            c.text(scores[seat], cut_right(room, 26), 16, "bold", METALS[1] if won else None, "centre")
        if widths[seat] > BARE_CHIP:
            c.text(who.name, cut_top(room, 16), 13, "bold")
            c.text(who.player, room, 12, colour=c.theme.soft)
        elif (seat in entry.humans or who.kind == "human") and len(entry.humans) < len(entry.players):
            c.disc(corner := (spot[0] + 11, spot[1] + 8), 15, c.theme.ink)
            icon = "flag" if seat in entry.given_up else "user" if who.kind == "human" else "bot"
            c.icon(icon, corner, 11, c.theme.accent_ink)
    return [name for seat in entry.humans if widths[seat] <= BARE_CHIP and (name := entry.names.get(seat, "").strip())]


def _handed_over(entry: Entry) -> list[str]:
    return [seat for seat in entry.humans if entry.players[seat] != HUMAN and seat not in entry.given_up]


def _is_taken_over(entry: Entry, seat: str) -> bool:
    return entry.began.get(seat, HUMAN) != HUMAN == entry.players[seat]


def _introduce(rules: Rules, entry: Entry, seat: str) -> Who:
    player = entry.players[seat]
    who = Who(_name(entry, seat), player_name(rules, player), KINDS.get(player, "computer"))
    if seat in entry.given_up:
        return who._replace(name=_own_name(entry, seat), player=Message("player.gave_up"))
    if seat in _handed_over(entry):
        return who._replace(name=_own_name(entry, seat), player=Message("library.then", player=who.player))
    if _is_taken_over(entry, seat):
        return who._replace(player=Message("library.at_first", player=player_name(rules, entry.began[seat])))
    return who


def _chip_widths(c: Canvas, entry: Entry, seats: Mapping[str, Who], room: float) -> dict[str, float]:
    """In a crowd, all are named if there is room, or else those whose humans typed a name, or else none."""
    share = room / len(seats) - 6
    if len(seats) <= NAMED_SEATS:
        return dict.fromkeys(seats, min(NAMED_CHIP, share))
    bare = dict.fromkeys(seats, min(BARE_CHIP, share))
    named = {
        seat: BARE_CHIP + max(c.measure(who.name, 13, "bold")[0], c.measure(who.player, 12)[0])
        for seat, who in seats.items()
    }
    typed = bare | {seat: named[seat] for seat in seats if seat in entry.humans and entry.names.get(seat)}
    return next((widths for widths in (named, typed) if sum(widths.values()) + 6 * len(seats) <= room), bare)


def _draw_leavers(c: Canvas, row: FRect, entry: Entry, seats: Collection[str], icon: str, key: str, tip: str) -> None:
    """It counts them where another human stayed, so that it is not read as the whole game's fate."""
    words = Message(f"{key}.some", count=len(seats)) if set(entry.humans) - set(seats) else Message(key)
    _draw_label(c, row, icon, DANGER, words, Message(tip, names=tuple(_own_name(entry, seat) for seat in seats)))


def _draw_label(c: Canvas, row: FRect, icon: str, colour: str, words: Message, tip: Message) -> None:
    """A pill, which it takes off the right of the row."""
    pill = inset(cut_right(row, c.measure(words, 12, "bold")[0] + 38, 6), 0, (row.h - 23) / 2)
    c.box(pill, faded(colour, 0.1), faded(colour, 0.55), 11)
    c.tip(pill.copy(), tip)
    room = inset(pill, 8, 0)
    c.icon(icon, cut_left(room, 14, 5).center, 14, colour)
    c.text(words, room, 12, "bold", colour)


def outcome_words(entry: Entry) -> Message:
    if entry.result is None:
        return Message("library.unfinished", count=entry.move_count)
    winners = [seat for seat in entry.players if seat in entry.result.winners]
    if [entry.players[seat] for seat in winners] == [AUTOMATON]:
        return Message("library.automaton_won")
    if len(winners) == 1 and winners[0] in _handed_over(entry):
        return Message("library.stand_in_won", name=_own_name(entry, winners[0]))
    if len(winners) == 1 and tuple(winners) == entry.humans and winners[0] not in entry.names:
        return Message("library.you_won")
    return Message("library.won", count=len(winners), names=tuple(_name(entry, seat) for seat in winners))


def _draw_outcome(c: Canvas, row: FRect, entry: Entry) -> None:
    if entry.result is None:
        c.icon("hourglass", cut_left(row, 20, 6).center, 17, c.theme.soft)
        c.text(outcome_words(entry), row, 17, "bold")
    else:
        draw_fate(c, cut_left(row, 20, 6).center, 19, entry)
        words = outcome_words(entry)
        fuller = Message("library.on_tie_break", outcome=words)
        was_tied = is_tie_broken(entry.result.scores, entry.result.winners, entry.given_up)
        words = fuller if was_tied and c.measure(fuller, 17, "bold")[0] <= row.w else words
        c.text(words, row, 17, "bold", {"won": GOOD, "lost": DANGER}.get(fate_of(entry)))


def _name(entry: Entry, seat: str) -> object:
    """As at the table, a computer does not take over a human's name."""
    return _own_name(entry, seat) if entry.players[seat] == HUMAN else entry.seat_names[seat]


def _own_name(entry: Entry, seat: str) -> object:
    return entry.names.get(seat) or entry.seat_names[seat]
