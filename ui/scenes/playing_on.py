"""From a replay to a branch: who sits where, and what a look ahead costs a game that is not over."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.match import Match
from game.messages import Message
from game.setup import HUMAN
from ui.kit.controls import Action
from ui.scenes.dialogs import Answer, Question

if TYPE_CHECKING:
    from ui.app import App


def take_the_movers_seat(match: Match) -> None:
    """To retry a computer's move, the humans change sides with it."""
    seat = match.turn
    if seat and not match.is_human(seat):
        level = match.players[seat] if match.players[seat] in match.rules.levels else match.setup.level
        for other in [other for other in match.view(None).still_in() if match.is_human(other)]:
            match.hand_over(other, level)
        match.hand_over(seat, HUMAN)


def seat_a_human(match: Match) -> None:
    """Where only computers are left, the humans get their seats back. Failing that, the player takes the next turn."""
    left = [seat for seat in match.view(None).still_in() if seat in match.setup.players and seat not in match.given_up]
    if not any(map(match.is_human, left)):
        own = [seat for seat in left if match.setup.players[seat] == HUMAN]
        for seat in own or sorted(left, key=lambda seat: seat != match.turn)[:1]:
            match.hand_over(seat, HUMAN)


def unless_it_spoils(app: App, match: Match, saved: Path | None, go_on: Action) -> None:
    """A branch has its game's own hidden cards. If people can still finish that game, it becomes assisted."""

    def mark_and_go_on() -> None:
        keeper = app.library.keep(match, saved)
        match.mark_assisted()
        keeper.close()
        go_on()

    is_at_stake = match.turn and match.rules.has_secrets and any(map(match.is_human, match.players))
    if is_at_stake and not match.assisted and saved and app.library.holds(saved):
        answer = Answer(Message("replay.play_on"), mark_and_go_on, "primary")
        app.push(Question(app, Message("replay.spoils"), Message("replay.spoils.body"), answer))
    else:
        go_on()
