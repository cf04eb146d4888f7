"""Which move of a match is on show, and how far its animation has got."""

from collections.abc import Callable

from game.core import Event, View
from game.match import Match
from ui.board import Board

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}
FURTHEST_BACK = 60  # moves in which the rivals' last turns are looked for


class Playback:
    """The match may be ahead: a computer's move is shown only once the one before it has been."""

    def __init__(
        self,
        match: Match,
        board: Board,
        viewer: Callable[[int], str | None],
        play_sound: Callable[[str], None],
        marks_rivals: bool,
    ) -> None:
        self.match, self.board, self.viewer, self.play_sound = match, board, viewer, play_sound
        self.marks_rivals = marks_rivals  # their last turns, and not just the move on show
        self.ply = 0
        self.view = match.view(None, 0)
        self.before: View | None = None
        self.recent: tuple[Event, ...] = ()  # of the moves that are marked
        self.answered: tuple[Event, ...] = ()  # of the viewer's own move before those
        self.recent_from = 0  # where the rivals' last turns begin
        self.progress = 1.0
        self.rested = 0.0  # seconds since the last animation ended
        self._seconds = 0.0
        self._sounds: list[tuple[float, str]] = []

    @property
    def is_behind(self) -> bool:
        return self.ply < len(self.match.moves)

    @property
    def is_settled(self) -> bool:
        """The match's last position is on show, and nothing moves."""
        return self.before is None and not self.is_behind

    def jump(self, ply: int) -> None:
        self.ply, self.before, self.progress, self.rested = ply, None, 1.0, 0.0
        self.view = self.match.view(self.viewer(ply), ply)
        self.recent_from = self._start_of_rivals_turns(ply)
        first = self.recent_from if self.marks_rivals else max(0, ply - 1)
        seen = (self.match.view(self.view.seat, shown + 1) for shown in range(first, ply))
        self.recent = tuple(event for view in seen for event in view.events)
        follows_own = self.marks_rivals and first and self.match.moves[first - 1].seat == self.view.seat
        self.answered = self.match.view(self.view.seat, first).events if follows_own else ()

    def step(self) -> None:
        """Starts to animate the next move."""
        marks, seat = (self.answered, self.recent), self.view.seat
        self.jump(self.ply + 1)
        if seat and self.view.seat:  # a hand or a tray on show stays until its move is over
            self.view = self.match.view(seat, self.ply)
        self.before, self.progress = self.match.view(self.view.seat, self.ply - 1), 0.0
        self.answered, self.recent = marks if self.recent and self.marks_rivals else ((), ())
        self._seconds, self._sounds = self.board.timing(self.before, self.view)

    def deal(self) -> None:
        """Animates the start of a new game."""
        if before := self.board.opening(self.view):
            self.before, self.progress = before, 0.0
            self._seconds, self._sounds = self.board.timing(before, self.view)

    def advance(self, seconds: float, pace: float) -> None:
        self.progress = min(1.0, self.progress + seconds / (self._seconds * pace)) if pace else 1.0
        due = [sound for when, sound in self._sounds if when <= self.progress]
        self._sounds = [(when, sound) for when, sound in self._sounds if when > self.progress]
        for sound in due[:1]:
            self.play_sound(sound)
        if self.progress >= 1:
            self.jump(self.ply)

    def _start_of_rivals_turns(self, ply: int) -> int:
        """Back to the viewer's last move; for an onlooker, the last turn alone."""
        moves, seat, first = self.match.moves, self.view.seat, ply
        while first > max(0, ply - FURTHEST_BACK) and moves[first - 1].seat != seat:
            if seat not in self.view.still_in() and moves[first - 1].seat != moves[ply - 1].seat:
                break
            first -= 1
        return first
