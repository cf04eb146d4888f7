"""How clicks on the board become a move."""

from collections.abc import Callable

from game.core import Move
from game.elements import scoring
from game.elements.moves import PASS, ElementsMove, attack, build, put
from game.elements.state import ElementsView
from game.elements.table import ElementsTable
from game.messages import Message

LONELY = 3  # cells, after which a player who has brought in no ally is told of them


def fate(end: ElementsTable, seat: str) -> Message:
    """How a finished game leaves a seat, as the end of a sentence."""
    winners = scoring.result(end).winners
    return Message(f"elements.fate.{'lose' if seat not in winners else 'share' if len(winners) > 1 else 'win'}")


def is_on_own_side(view: ElementsView, move: ElementsMove) -> bool:
    """Whether a move attacks an ally that is no rival's own element."""
    table, target = view.table, view.table.board.get(move.target or "")
    return target is not None and target.element in set(table.rules.controlled(str(view.seat))) - set(table.still_in())


class Choice:
    """The element that the player has picked, and the stack that they have selected."""

    def __init__(
        self, view: ElementsView, wanted: Callable[[Move], bool], previous: "Choice | None", leads: bool
    ) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rules = view, view.seat, view.table.rules
        self.legal = frozenset(view.legal_moves())
        self.wanted = frozenset(filter(wanted, self.legal))  # a lesson lights only these
        self._actors = {move.cell for move in self.wanted if move.element is None}
        self.can_place = any(move.element for move in self.legal)
        self.selected: str | None = None
        self._is_lent = False  # a hint selected the stack for an attack, so the player's click on it is their first
        self.suggested: str | None = None  # the control whose click would follow a hint
        self.suggested_element: str | None = None  # the one that the hint would place
        self._may_nudge = leads and self.wanted == self.legal  # in neither a puzzle nor a lesson
        self._habit = previous.element if previous and previous.seat == self.seat else None
        previous = previous if previous and (previous.view == view or self._goes_on_from(previous)) else None
        leads |= bool(previous and previous.is_picked)
        preferred = previous.element if previous else self.seat
        self.element: str = self._placeable(preferred)
        is_safe = self.element == preferred or not self._is_a_rivals(self.element)  # whose every token is a point
        self.is_picked: bool = leads and self.can_place and is_safe  # until then no element's cells are lit

    def _goes_on_from(self, previous: "Choice") -> bool:
        """Whether this is a later action of that one's turn. After an undo it may be another's turn, or a later one."""
        table, earlier = self.view.table, previous.view.table
        is_undone = any(left > earlier.supply[element] for element, left in table.supply.items())
        return previous.seat == self.seat and table.actions_left < table.actions_of(self.seat) and not is_undone

    def _is_a_rivals(self, element: str) -> bool:
        return element != self.seat and element in self.view.still_in()

    def _placeable(self, preferred: str) -> str:
        """Failing that one, the ally that the player used last."""

        def rank(one: str) -> tuple[bool, ...]:
            return one != preferred, self._is_a_rivals(one), one != self.seat, one != self._habit

        return next(filter(self.places, sorted(self.rules.controlled(self.seat), key=rank)), self.seat)

    def places(self, element: str) -> set[str]:
        return {move.cell for move in self.legal if move.element == element and move.cell}

    def lit(self) -> set[str]:
        return {move.cell for move in self.wanted if self.is_picked and move.element == self.element and move.cell}

    def able_at(self, cell: str) -> str | None:
        """An element that could be placed on a cell."""
        return next((element for element in self.rules.controlled(self.seat) if cell in self.places(element)), None)

    def targets(self) -> set[str]:
        return {move.target for move in self.wanted if move.target and move.cell == self.selected}

    def last_attackers(self) -> set[str]:
        """The stacks that can attack a foe, once no token can be spent and until one is selected."""
        is_left_to_attack = PASS in self.legal and not self.selected
        attacks = (move for move in self.wanted if is_left_to_attack and move.cell)
        return {str(move.cell) for move in attacks if not is_on_own_side(self.view, move)}

    def can_act(self, cell: str) -> bool:
        """Whether the stack on a cell can be built on or can attack."""
        return cell in self._actors

    def is_blocked(self, element: str) -> bool:
        """Whether its tokens have nowhere to go: no free cell, and no stack to build on."""
        board = self.view.table.board
        builds = (move for move in self.legal if move.kind == "build" and board[str(move.cell)].element == element)
        return self.seat in self.view.table.entered and not self.places(element) and not any(builds)

    def can_lift(self, element: str) -> bool:
        return self.seat in self.view.table.entered and element in self.rules.controlled(self.seat)

    def left_behind(self) -> str | None:
        """The element that a hint would place, once the player has picked another."""
        return self.suggested_element if self.suggested_element != self.element else None

    def next_step(self) -> str | None:
        """The control to press next, to follow a hint."""
        return f"element:{element}" if (element := self.left_behind()) else self.suggested

    def pick(self, element: str) -> None:
        self.element, self.selected, self.is_picked = element, None, True

    def deselect(self) -> None:
        self.element, self.selected = self._placeable(self.element), None

    def select(self, cell: str, is_lent: bool = False) -> None:
        self.element, self.selected, self._is_lent = self.view.table.board[cell].element, cell, is_lent

    def would_build(self) -> bool:
        """Whether a click on the selected stack would build on it."""
        return self.selected is not None and not self._is_lent and build(self.selected) in self.wanted

    def move_at(self, cell: str) -> ElementsMove | None:
        """The move that a click on a cell asks for, legal or not. None if it selects the stack there."""
        stack = self.view.table.board.get(cell)
        if stack is None:
            return put(self.element, cell)
        if self.selected and attack(self.selected, cell) in self.legal:
            return attack(self.selected, cell)
        if (cell == self.selected and not self._is_lent) or self.seat not in self.view.table.entered:
            return build(cell)
        if stack.element in self.rules.controlled(self.seat):
            return None
        return attack(self.selected, cell) if self.selected else build(cell)

    def move_by_dropping(self, cell: str) -> ElementsMove | None:
        """The move that is asked for by carrying the selected stack to a cell, or else a coin from the tray."""
        stack = self.view.table.board.get(cell)
        if self.selected and stack:
            return None if cell == self.selected else attack(self.selected, cell)
        return build(cell) if stack and stack.element == self.element else put(self.element, cell)

    def may_be_a_slip(self, move: ElementsMove) -> bool:
        """An attack on one's own side, by the very click that would otherwise select that stack."""
        is_asked_for = self.suggested == f"cell:{move.target}" or self.wanted != self.legal
        return move in self.legal and is_on_own_side(self.view, move) and not is_asked_for

    def invitation(self) -> Message:
        """What can be done while no stack is selected. It names no use of a stack that none has."""
        kinds = [kind for kind in ("build", "attack") if any(move.kind == kind for move in self.wanted)]
        if PASS in self.legal or not self.can_place:
            has_no_foe = kinds and not self.last_attackers()
            key = "stacks_only" if PASS not in self.legal else "own_side_or_pass" if has_no_foe else "attack_or_pass"
        else:
            key = "open" if not self.is_picked else "place" if self.places(self.element) else "no_place"
            key = "dead" if key == "no_place" and self.element in self.view.table.dead() else key
        key = self._about_allies() or key if key == "place" else key
        uses = Message(f"elements.uses.{'_or_'.join(kinds)}") if kinds else ""
        name, stocked = self.rules.seat_name(self.element), self.view.table.supply[self.element] > 0
        own = self.rules.seat_name(self.seat)
        told = Message(f"elements.prompt.{key}", element=name, own=own, uses=uses, can=bool(kinds), stocked=stocked)
        if PASS in self.legal and not (end := self.view.preview(PASS)).turn:
            return Message("elements.prompt.last_pass", foes=bool(self.last_attackers()), fate=fate(end, self.seat))
        return told

    def _about_allies(self) -> str | None:
        """Why an ally is picked, or that none has been brought in."""
        table, allies = self.view.table, self.rules.allies(self.seat)
        if self.element != self.seat:
            return None if table.supply[self.seat] else "place_an_ally"
        is_alone = scoring.score(table, self.seat) >= LONELY and table.entered.isdisjoint(allies)
        return "allies_wait" if is_alone and self._may_nudge and any(map(self.places, allies)) else None

    def is_pass_costly(self) -> bool:
        """Whether it would lose the game, or leave the seat behind on a tie-break that it could still fight for."""
        if not (end := self.view.preview(PASS)).turn:
            return self.seat not in scoring.result(end).winners
        tie = scoring.tie_for_first(end, self.seat)
        return tie is not None and tie.margin < 0 and len(self.legal) > 1

    def advice(self, move: ElementsMove, objection: Callable[[ElementsMove], object]) -> object:
        """For an illegal move that is near a legal one, how to make that one, or why a lesson would not have it."""
        objections = [objection(other) for other in self.legal if move.kind == "build" and other.target == move.cell]
        if not all(objections):
            return Message("elements.advice.select_first")
        return next(iter(objections), None)
