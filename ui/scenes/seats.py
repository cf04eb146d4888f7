"""How players are named on the screen."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import countOf

from game.core import Rules
from game.history import given_up_in, players_after
from game.match import Match
from game.messages import Message
from game.players import RANDOM, plug_ins
from game.setup import AUTOMATON, HUMAN, Setup
from ui.board import Presentation, Who

RIVAL_KEYS = ("rival", "partner", "loser")  # the values in the coach's words that stand for a player


def player_name(rules: Rules, player: str) -> object:
    if player in rules.levels:
        return rules.levels[player].name
    return Message(f"player.{player}") if player in (HUMAN, AUTOMATON, RANDOM) else player.rpartition(":")[2]


def level_words(presentation: Presentation, rules: Rules, level: str, players: Mapping[str, str]) -> Message:
    """What a level sets and, if the computers are all alike, what kind of rival they are."""
    sets, rival = presentation.level_note(rules, level, tuple(players)), shared_level(rules, players)
    rivalry = Message(f"setup.level.{rival or 'mixed'}", level=rules.levels[rival or level].name)
    return Message("sentences", first=rivalry, second=sets) if set(players.values()) - {HUMAN} else sets


def shared_level(rules: Rules, players: Mapping[str, str]) -> str | None:
    """That at which every computer plays."""
    computers = set(players.values()) - {HUMAN}
    return computers.pop() if len(computers) == 1 and computers <= rules.levels.keys() else None


def introduce(rules: Rules, players: Mapping[str, str], names: Mapping[str, str]) -> dict[str, Who]:
    return {
        seat: Who(
            (names.get(seat) if player == HUMAN else None) or rules.seat_name(seat),
            player_name(rules, player),
            "human" if player == HUMAN else "automaton" if player == AUTOMATON else "computer",
            player if player in rules.levels else None,
        )
        for seat, player in players.items()
    }


def players_at(match: Match, ply: int) -> dict[str, str]:
    """Those who held the seats for the move that was made after so many."""
    return players_after(match.rules, match.setup, match.changes, ply)


def human_moves(match: Match, first: int = 0) -> dict[int, str]:
    """The positions from which a human moved, from the `first` on, each with its seat."""
    later = enumerate(match.moves[first:], first)
    return {ply: played.seat for ply, played in later if players_at(match, ply)[played.seat] == HUMAN}


def stood_in(match: Match) -> dict[int, str]:
    """The moves that a computer made in a seat that a human played too or gave up, with that seat."""
    by_human = human_moves(match)
    humans = set(by_human.values()) | match.given_up
    return {ply: one.seat for ply, one in enumerate(match.moves) if one.seat in humans and ply not in by_human}


def ever_human(match: Match) -> set[str]:
    holders = (*match.setup.players.items(), *((change.seat, change.player) for change in match.changes))
    return {seat for seat, player in holders if player == HUMAN}


def was_shared(match: Match) -> bool:
    """Whether several humans ever sat together. One who changed sides did not."""
    tables = match.setup.players, *(players_at(match, change.ply) for change in match.changes)
    return any(list(players.values()).count(HUMAN) > 1 for players in tables)


def hand_on_show(match: Match, ply: int) -> str | None:
    """Where no hand is a secret, that of the seat to move after so many moves, or else of the last to have one."""
    seats = (match.view(None, ply).turn, *(played.seat for played in reversed(match.moves[:ply])))
    return next((seat for seat in seats if seat and match.players[seat] != AUTOMATON), None)


def introduce_at(match: Match, ply: int) -> dict[str, Who]:
    seats = introduce(match.rules, players_at(match, ply), match.setup.names)
    gone = given_up_in(match.changes, ply)
    return seats | {
        seat: seats[seat]._replace(player=_gave_up(match, seat, seats[seat]), level=None, gave_up=True) for seat in gone
    }


def _gave_up(match: Match, seat: str, who: Who) -> Message:
    """With the first name of the human who did, if the seat no longer goes by it."""
    name = match.setup.names.get(seat, "").partition(" ")[0]
    return Message("player.gave_up.named", name=name) if name and who.kind != "human" else Message("player.gave_up")


def handovers_at(match: Match, ply: int) -> Iterator[tuple[str, Message]]:
    """The seats that were given up or changed hands after so many moves, each with the news of it."""
    rules, before = match.rules, players_at(match, ply - 1)
    gone = given_up_in(match.changes, ply) - given_up_in(match.changes, ply - 1)
    latest = {change.seat: index for index, change in enumerate(match.changes) if change.ply == ply}
    for seat in sorted(latest, key=latest.__getitem__):
        name, player = match.setup.names.get(seat), match.changes[latest[seat]].player
        if seat in gone:
            yield seat, Message("log.gives_up", name=name or rules.seat_name(seat))
        elif player != before[seat] and (match.turn or ply < len(match.moves)):  # nobody sits down after the end
            newcomer = name or Message("log.a_human") if player == HUMAN else player_name(rules, player)
            whose = name if name and before[seat] == HUMAN else rules.seat_name(seat)
            is_back = player == HUMAN == match.setup.players[seat]
            comeback = Message("log.comes_back", name=name or rules.seat_name(seat))
            yield seat, comeback if is_back else Message("log.takes_over", player=newcomer, seat=whose)


def introduce_overall(match: Match) -> dict[str, Who]:
    """Says what became of a seat that changed hands. As at the table, a computer does not take over a human's name."""
    seats = introduce(match.rules, match.players, match.setup.names)
    for seat, who in seats.items():
        name = match.setup.names.get(seat)
        if seat in match.given_up:
            key = "player.gave_up.named" if name and who.kind != "human" else "player.gave_up"
            seats[seat] = who._replace(player=Message(key, name=name), level=None)
        elif (first := match.setup.players.get(seat, AUTOMATON)) != match.players[seat]:
            former = (name if first == HUMAN else None) or player_name(match.rules, first)
            seats[seat] = who._replace(player=Message("player.relieved", former=former, player=who.player))
        elif (
            who.kind == "human" and not match.turn and (last := players_at(match, len(match.moves) - 1)[seat]) != HUMAN
        ):
            finisher = player_name(match.rules, last)
            seats[seat] = who._replace(player=Message("player.relieved", former=who.player, player=finisher))
        elif who.is_automaton:
            level = player_name(match.rules, match.setup.level)
            seats[seat] = who._replace(player=Message("library.seat", name=who.player, player=level))
    return seats


def leavers(match: Match) -> tuple[object, ...]:
    return tuple(match.setup.names.get(seat) or match.rules.seat_name(seat) for seat in sorted(match.given_up))


def is_defeat(match: Match) -> bool:
    """Whether the game is over, with humans at the table and none among the winners."""
    result, humans = match.result(), set(filter(match.is_human, match.players))
    return bool(result and humans and humans.isdisjoint(result.winners))


def who_wins(match: Match, winners: Sequence[str], seats: Mapping[str, Who]) -> Message:
    if [match.players[seat] for seat in winners] == [AUTOMATON]:
        return Message("result.automaton_wins")
    names = tuple(seats[seat].name for seat in winners)
    return Message("result.wins" if len(names) == 1 else "result.shared", names=names)


def reseated(match: Match, players: Mapping[str, str]) -> dict[str, str]:
    """For a new game: whoever gave up has their seat back."""
    return {**players, **dict.fromkeys(match.given_up, HUMAN)}


def last_setup(match: Match) -> Setup:
    """For a rematch: the humans have their seats back, and a computer keeps the strength that it was last given.

    A human who joined keeps their seat, unlike one who only changed sides.
    """
    began, now = match.setup.players, reseated(match, match.players)
    has_joined = countOf(now.values(), HUMAN) > countOf(began.values(), HUMAN)
    changed = {seat: now[seat] for seat in began if began[seat] != HUMAN and (has_joined or now[seat] != HUMAN)}
    return replace(match.setup, players={**began, **changed})


def computer_players(rules: Rules) -> dict[str, object]:
    """The three levels, then the plug-ins of the user's folder."""
    levels: dict[str, object] = {id_: level.name for id_, level in rules.levels.items()}
    return levels | {plug_in.player: plug_in.name for plug_in in plug_ins()}


def naming_rivals(words: Message, rules: Rules, seats: Mapping[str, Who]) -> Message:
    """The coach knows a rival only by its seat. Where the table shows a player's own name, so do its words."""
    names = [(rules.seat_name(seat), who.name) for seat, who in seats.items()]

    def named(key: str, value: object) -> object:
        if isinstance(value, Message):
            return naming_rivals(value, rules, seats)
        if isinstance(value, tuple) and key in RIVAL_KEYS:
            return tuple(named(key, one) for one in value)
        return next((name for seat_name, name in names if key in RIVAL_KEYS and seat_name == value), value)

    return Message(words.key, **{key: named(key, value) for key, value in words.values.items()})


def shortened(seat: str, rules: Rules, seats: Mapping[str, Who]) -> tuple[object, ...]:
    """What to call a player where room is short, the best first: a first name that no other has, then the seat's."""
    firsts = {one: who.name.split()[:1] for one, who in seats.items() if isinstance(who.name, str)}
    first = firsts.pop(seat, [])
    return seats[seat].name, *(() if first in firsts.values() else first), rules.seat_name(seat)


def leavers_on_the_table(match: Match, ply: int) -> tuple[object, ...]:
    """The names of the seats that had given up and were still in, which every search takes for rivals."""
    gone = given_up_in(match.changes, ply)
    return tuple(match.rules.seat_name(seat) for seat in match.view(None, ply).still_in() if seat in gone)
