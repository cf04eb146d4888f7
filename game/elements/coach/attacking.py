"""Why an attack is worth making, the most telling reason first."""

from game.elements.actions import after
from game.elements.coach.change import TELLING, Change, Reasons
from game.elements.coach.foresight import rivals, threats
from game.elements.coach.ground import land, prospect, room
from game.elements.legal import legal_moves
from game.elements.moves import ElementsMove, put
from game.elements.scoring import score


def why_attack(change: Change) -> Reasons:
    seat, now, cell, target = change.seat, change.now, str(change.move.cell), str(change.move.target)
    attacker, defender = change.before.board[cell], change.before.board[target]
    sides = {"element": attacker.element, "other": defender.element, "target": target}
    if attacker.height - defender.height > 1:
        yield change.says("splits", **sides)
    if attacker.height > defender.height:
        if spared := _spared_by(change):
            yield change.says("disarms", cell=spared, **sides)
        yield change.says("captures", cell=cell, **sides)
    if attacker.height < defender.height:
        for move in legal_moves(now) if now.turn == seat else ():
            if move.target == target and change.is_next(move):
                yield change.says("softens", cell=str(move.cell), **sides)
    players = rivals(change.before, seat)
    if attacker.element in players and not (defender.element in players and attacker.height == defender.height):
        yield change.says("spends_rival", **sides)
    if attacker.height < defender.height:
        yield change.says("weakens", **sides)
    if attacker.element != seat and defender.element in players:
        yield change.says("ally_trades", **sides)
    yield from _wins_ground(change, cell, target)
    if attacker.element == seat:
        yield from _gives_a_cell(change, cell, sides)
    yield change.says("trades", **sides)


def _gives_a_cell(change: Change, cell: str, sides: dict[str, str]) -> Reasons:
    """What makes up for an even trade of a stack that scores."""
    seat, now, other = change.seat, change.now, sides["other"]
    if other in rivals(now, seat) and prospect(now, seat) > prospect(now, other):
        yield change.says("outlasts", **sides)
    for ally in sorted(change.side() - {seat}) if change.advised and now.turn == seat else ():
        if change.is_next(put(ally, cell)):
            values = {**sides, "element": ally, "is_safe": ally not in now.rules.prey[other]}
            yield change.says("relieves", "plan", cell=cell, **values)
    yield change.says("gives_a_cell", **sides)


def _spared_by(change: Change) -> str | None:
    """Another stack of the seat's side that the captured one could have knocked off, if that one scored for nobody."""
    board, move = change.before.board, change.move
    if board[str(move.target)].element in change.before.order:
        return None
    fights = threats(change.before, change.seat, change.side(), 0)
    return min((target for cell, target in fights if cell == move.target), default=None)


def _wins_ground(change: Change, cell: str, target: str) -> Reasons:
    """What the cells that an attack empties are good for."""
    seat, now, defender = change.seat, change.now, change.before.board[target].element
    price = {"costs": cell in change.before.cells_of(seat) and cell not in now.board, "source": cell}
    for freed in (target, cell) if now.turn == seat else ():
        is_new = change.before.board[freed].element != seat
        if is_new and put(seat, freed) in legal_moves(now) and change.is_next(put(seat, freed)):
            yield change.says("clears", element=seat, cell=freed, **price)
    if defender in change.foreign():
        lost = len(room(change.before, defender)) - len(room(now, defender))
        if lost >= TELLING:
            yield change.says("pushes_back", other=defender, count=lost)
        for ally in sorted(change.side() - {seat}) if now.turn == seat else ():
            if put(ally, target) in legal_moves(now) and change.is_next(put(ally, target)):
                yield change.says("clears", element=ally, cell=target, **price)
    yield from _makes_room(change)


def _makes_room(change: Change) -> Reasons:
    """An ally's stack that is advised next may take some of that room back."""
    seat, before, end = change.seat, change.before, change.now
    if score(end, seat) != score(before, seat) or prospect(end, seat) <= prospect(before, seat):
        return
    sequel = change.advised() if change.advised and end.turn == seat else None
    if isinstance(sequel, ElementsMove) and sequel.element not in (None, seat):
        end = after(end, sequel)
    if prospect(end, seat) > prospect(before, seat):
        cells = {"count": len(land(end, seat)), "instead": len(land(before, seat))}
        yield change.says("makes_room", element=seat, tokens=end.supply[seat], later=end is not change.now, **cells)
