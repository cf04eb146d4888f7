"""How clicks on cards, transformers and portals become a move."""

from __future__ import annotations

from functools import partial

from game.core import HIDDEN
from game.messages import Message
from game.multiuniversum import scoring
from game.multiuniversum.coach.foresight import has_lost, last_seals, once_sealed
from game.multiuniversum.moves import PASS, MultiuniversumMove
from game.multiuniversum.state import MultiuniversumView
from game.multiuniversum.table import MultiuniversumTable, Pile, without
from ui.board import Host
from ui.kit.controls import Action
from ui.kit.theme import HINT
from ui.multiuniversum.pickers import OrderDialog, PickerDialog
from ui.multiuniversum.words import say
from ui.scenes.dialogs import Answer, Question

_USES = {"tool": "prepare", "discard": "exchange", "drop": "drop"}  # the buttons other than "action"
_AIMED = {"move": ("transformer", 1), "reorder": ("portal", 1), "swap": ("portal", 2)}  # at what, and at how many


def points_of(move: MultiuniversumMove) -> tuple[str, ...]:
    if move.kind in ("order", "keep"):
        return ("follow_up", f"played:{move.card}") if move.card else ("follow_up",)
    if move.kind in ("pass", "auto"):
        return ("pass",)
    spot = "transformer" if move.kind == "move" else "portal"
    return f"card:{move.card}", _USES.get(move.kind, "action"), *(f"{spot}:{place}" for place in move.places)


class Choice:
    """A move being put together: first a card, then what to do with it, then where."""

    def __init__(self, host: Host, view: MultiuniversumView, last: Choice | None = None) -> None:
        self.host, self.view, self.table, self.rules = host, view, view.table, view.table.rules
        self.here = self.table.pawns[self.table.mover]
        self.due = self.table.due.kind if self.table.due else None
        self.card: str | None = None
        self.also: str | None = None  # an earlier choice, while two cards are to be dropped
        self.aiming = False
        self.places: tuple[int, ...] = ()
        self.suggested: MultiuniversumMove | None = None
        # It outlives its dialog, which may be closed for a look at the table, and the curtain after a change of seats.
        self.arranged: list[str] = last.arranged if last and last.view == view else []
        self._picker: PickerDialog | None = None
        focus = host.app.input.focus or ""
        if focus in ("action", *_USES.values()) or focus.startswith(("transformer:", "portal:")) or self.due:
            host.app.input.focus = None  # it goes back to the hand

    @property
    def deed(self) -> str | None:
        return self.rules.deed(self.card, self.here) if self.card else None

    @property
    def aim(self) -> str | None:
        """What is to be clicked next, "transformer" or "portal", once an action that needs one is chosen."""
        return _AIMED[self.deed][0] if self.aiming and self.deed else None

    def actions(self) -> list[MultiuniversumMove]:
        """The legal ways to play the chosen card for its action."""
        kind = self.rules.action(self.card, self.here) if self.card else None
        return [move for move in self.view.legal_moves() if move.card == self.card and move.kind == kind]

    def _action(self, card: str, places: tuple[int, ...] = ()) -> MultiuniversumMove:
        return MultiuniversumMove(self.rules.action(card, self.here), card, places)

    def obstacle(self) -> Message | None:
        """Why the chosen card cannot be played for its action."""
        if self.card is None or self.actions():
            return None
        return self.view.refusal(self._action(self.card))

    def advised(self) -> str:
        """The use of the chosen card to show as the main one: that of a hint or a lesson, or else its action."""
        moves = [self.suggested] if self.suggested and self.suggested.card == self.card else self.view.legal_moves()
        kinds = {move.kind for move in moves if move.card == self.card and not self.host.objection(move)}
        return _USES.get(kinds.pop(), "action") if len(kinds) == 1 else "action" if kinds else ""

    def open_places(self) -> set[int]:
        return {place for move in self.actions() for place in move.places} if self.aiming else set()

    def hinted_aim(self) -> str | None:
        """The control to click next, while the hinted card is being aimed."""
        hinted = self.suggested.places if self.aiming and self.suggested and self.suggested.card == self.card else ()
        return next((f"{self.aim}:{place}" for place in hinted if place not in self.places), None)

    def destinations(self) -> set[int]:
        """Where the chosen card moves to. A click on that transformer or its portal is enough."""
        return {move.places[0] for move in self.actions()} if self.deed == "move" else set()

    def seals_at(self, place: int) -> bool:
        """Whether the chosen card can seal this portal. Then a click on it does."""
        return place == self.here and self.deed == "seal" and bool(self.actions())

    def ends_the_game(self) -> bool:
        """Whether the chosen card's action is a seal that empties the last stack needed."""
        return self.table.is_last_seal(self.here) and self.seals_at(self.here)

    def table_after_last_seal(self) -> MultiuniversumTable | None:
        """If sealing here would end the game."""
        return dict(last_seals(self.table, self.table.mover)).get(self.here)

    def is_seal_losing(self) -> bool:
        """Whether sealing here would end the game in defeat. A puzzle leaves that to its solver."""
        end = self.table_after_last_seal()
        return self.host.leads and end is not None and has_lost(end, self.table.mover)

    def portal_here(self) -> object:
        return self.rules.portals[str(self.table.top(self.here))].name

    def seal_parts(self) -> dict[str, int]:
        """What the chosen card's seal would add to each part of the score. A puzzle leaves that sum to its solver."""
        if not (self.host.leads and self.seals_at(self.here)):
            return {}
        table, seat = self.table, self.table.mover
        after = once_sealed(table, seat, self.here)
        if after.top(self.here) == HIDDEN:
            if scoring.could_lose_more(after, seat):
                return {}
            after = after._replace(stacks=tuple(stack for stack in after.stacks if stack[:1] != (HIDDEN,)))
        was, now = (scoring.score_parts(one, seat) for one in (table, after))
        return {part: now[part] - was[part] for part in now}

    def cancel(self) -> bool:
        if self.aiming:
            self.aiming, self.places, self.host.app.input.focus = False, (), "action"
        elif self.card:
            self.also, self.card, self.host.app.input.focus = None, None, f"card:{self.card}"
        else:
            return False
        return True

    def select(self, card: str) -> None:
        if self.due in ("order", "keep"):
            self.open_follow_up()
            return
        self.host.app.audio.play("card")
        chosen = [one for one in (self.also, self.card) if one and one != card]
        chosen += [card] * (card not in (self.also, self.card))
        self.also, self.card = (None, None, *chosen[-self.most_chosen() :])[-2:]
        self.aiming, self.places = False, ()
        if self.card:
            use = self.advised() or "action"
            self.host.app.input.focus = (
                "drop" if self.due else "prepare" if use == "action" and not self.actions() else use
            )
            self.host.app.input.settle()

    def most_chosen(self) -> int:
        is_two = self.table.due and self.due == "drop" and self.table.due.number > 1
        return 2 if is_two and not self.host.is_stepwise else 1

    def lift(self, card: str) -> None:
        self.host.app.audio.play("card")
        self.also, self.card, self.aiming, self.places = None, card, False, ()

    def spend(self, kind: str) -> None:
        """Plays the chosen card as a tool, discards it or drops it."""
        if self.card is None:
            self.host.app.refuse(say("pick_a_card"))
            return
        if self.also:
            self.host.play(MultiuniversumMove(kind, self.also))
            self.host.hurry()
        self._play_chosen(MultiuniversumMove(kind, self.card))

    def _play_chosen(self, move: MultiuniversumMove) -> None:
        """The card stays chosen if a lesson wants it, but for something else."""
        legal, objection = self.view.legal_moves(), self.host.objection
        if move in legal and objection(move) and any(one.card == move.card and not objection(one) for one in legal):
            self.aiming, self.places = False, ()
            self.host.app.refuse(objection(move))
        else:
            self.host.play(move)

    def act(self) -> None:
        """Plays the chosen card for its action, or asks what that still needs."""
        if self.card is None or self.deed is None:
            self.host.app.refuse(say("pick_a_card"))
        elif self.deed in _AIMED and self.actions():
            self.aiming, self.places = True, ()
            welcome = (move.places[0] for move in self.actions() if not self.host.objection(move))  # in a lesson
            place = min(welcome, default=min(self.open_places()))
            self.host.app.input.focus = self.hinted_aim() or f"{self.aim}:{place}"
        elif self.deed == "recycle" and (moves := self.actions()):
            if all(map(self.host.objection, moves)):
                self.host.play(moves[0])  # it is refused now, and not after a pick in vain
            else:
                self._pick_from(say("recycle_title"), self.table.discard, say("recycle_take"))
        elif self.ends_the_game() and self.is_seal_losing() and self.suggested != self._action(self.card):
            app, seal = self.host.app, partial(self.host.play, self._action(self.card))
            body = say("confirm_losing_seal.body", portal=self.portal_here())
            app.push(Question(app, say("confirm_losing_seal"), body, Answer(say("seal_anyway"), seal, "danger")))
        else:
            self._play_chosen(self._action(self.card))

    def end_turn(self) -> None:
        """Asks first if much would be thrown away, unless that is the advice or the exercise."""
        end, waste = partial(self.host.play, PASS), self._waste()
        allowed = (move for move in self.view.legal_moves() if not self.host.objection(move))
        is_a_choice = not self.host.objection(PASS) and any(move != PASS for move in allowed)
        if waste and self.host.leads and self.suggested != PASS and is_a_choice:
            app = self.host.app
            app.push(Question(app, say("confirm_end"), waste, Answer(say("end_turn"), end, "primary")))
        else:
            end()

    def _waste(self) -> Message | None:
        """What ending the turn now would give up: a seal, or most of its actions."""
        moves, left = self.view.legal_moves(), self.table.actions_left
        if any(move.kind == "seal" for move in moves) and not self.is_seal_losing():
            return say("confirm_end.seal", portal=self.portal_here())
        return say("confirm_end.actions", count=left) if left > 1 and PASS in moves and len(moves) > 1 else None

    def aimed_at(self, place: int) -> Action | None:
        """What a click on a stack or its transformer does for the chosen card's aim."""
        if self.aiming:
            return partial(self.point_at, place)
        return partial(self.act_at, place) if place in self.destinations() else None

    def act_at(self, place: int) -> None:
        self.act()
        self.point_at(place)

    def point_at(self, place: int) -> None:
        assert self.card is not None and self.deed is not None
        places = tuple(sorted(set(self.places) ^ {place}))
        if self.aim == "portal" and not self.table.stacks[place - 1]:
            self.host.app.refuse(say("nothing_there", place=place))
        elif len(places) < _AIMED[self.deed][1] and place in self.open_places():
            self.places = places
            self.host.app.input.focus = self.hinted_aim() or self.host.app.input.focus
        else:
            self._play_chosen(self._action(self.card, places))

    def open_follow_up(self) -> None:
        app, due = self.host.app, self.table.due
        if due and due.kind == "order":
            self.arranged = self.arranged or list(self.table.stacks[due.number - 1])
            app.push(OrderDialog(app, self.table, self.host.seats(), self.arranged, self._order))
        elif due and due.kind == "keep":
            title = say("keep_title.several" if due.number > 1 else "keep_title", count=due.number)
            self._pick_from(title, self.table.played, say("keep_take"))

    def _order(self, portals: Pile) -> None:
        self._play_picked(MultiuniversumMove("order", portals=portals))

    def _play_picked(self, move: MultiuniversumMove) -> None:
        """The picker stays open for another try at a lesson's step."""
        if objection := self.host.objection(move):
            self.host.app.refuse(objection)
        else:
            self.host.app.pop()
            self.host.play(move)

    def _pick_from(self, title: Message, cards: Pile, label: Message) -> None:
        table, seat = self.table, self.table.mover
        if self.card and not self.due:  # the card that recycles is as good as spent
            table = table._replace(hands={**table.hands, seat: without(table.hands[seat], self.card)})
        app = self.host.app
        self._picker = PickerDialog(app, title, table, self.view.backs, self.host.seats(), cards, label, self._take)
        app.push(self._picker)
        self._picker.suggest(self._advised_pick())

    def _advised_pick(self) -> str | None:
        move = self.suggested
        return None if move is None else move.card if move.kind == "keep" else move.taken

    def _take(self, card: str) -> None:
        keeping = self.due == "keep"
        self._play_picked(
            MultiuniversumMove("keep", card) if keeping else MultiuniversumMove("recycle", self.card, (), card)
        )

    def lay_out(self, move: MultiuniversumMove) -> None:
        """Sets a picker to the suggested move. It chooses no card of the hand, where one may be chosen already."""
        self.arranged[:] = move.portals
        if self._picker and self._picker is self.host.app.scenes[-1]:
            self._picker.suggest(self._advised_pick())
            if move.kind != "keep" and not (move.taken and move.card == self.card):
                self.host.app.pop()  # the advice is about the table behind it
                self.host.app.notify(say("hint_elsewhere"), "lightbulb", HINT)
                self.card = self.card if self.card == move.card else None
