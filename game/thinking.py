"""Asks computer seats for their moves, here or in a worker, with the same answers either way."""

from random import Random
from typing import NamedTuple
from uuid import uuid4

from game.controllers import ComputerController
from game.core import View
from game.messages import Message
from game.players import make_controller
from game.plugins import PATIENCE, PlugInError, blamed_on, is_plug_in, plug_in_name
from game.worker import Job, Worker, WorkerDiedError

LONGEST_ANSWER = 500  # characters, far more than any move has


class Question(NamedTuple):
    player: str
    view: View
    seed: int  # drawn anew for each move, so an answer does not depend on undoing, resuming or a worker's restart


Controllers = dict[tuple[str | None, str], ComputerController]  # by seat and player

_kept: dict[str, Controllers] = {}  # in a worker: the controllers of the match that it last served


def _answer(controllers: Controllers, question: Question) -> str:
    player, view, seed = question
    if (view.seat, player) not in controllers:
        controllers[view.seat, player] = make_controller(player, view.rules, seed)
    controller = controllers[view.seat, player]
    if isinstance(rng := getattr(controller, "rng", None), Random):
        rng.seed(seed)
    if not is_plug_in(player):
        return str(controller.choose(view))
    with blamed_on(player, "plugin.raised"):
        return str(controller.choose(view))[:LONGEST_ANSWER]


def _answer_in_worker(match: str, question: Question) -> str:
    if match not in _kept:
        _kept.clear()
    return _answer(_kept.setdefault(match, {}), question)


def silence(player: str, seconds: float) -> PlugInError:
    return PlugInError(Message("plugin.silent", player=plug_in_name(player), seconds=f"{seconds:g}"))


def death(player: str) -> PlugInError:
    return PlugInError(Message("plugin.died", player=plug_in_name(player)))


class Thinker:
    """The computer seats of one match. It has one question open at most, and forgetting it loses the answer too."""

    def __init__(self, worker: Worker | None) -> None:
        self.patience = PATIENCE
        self.question: Question | None = None
        self._worker = worker
        self._job: Job | None = None
        self._answer: str | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        """Builds the controllers again, so that a plug-in that was mended meanwhile is read again."""
        self.forget()
        self._name = uuid4().hex
        self._controllers: Controllers = {}

    def ask(self, question: Question) -> None:
        self.forget()
        self.question = question

    def answer(self) -> str | None:
        """The move in notation, or None while a worker is still thinking."""
        if self.question and self._answer is None:
            if self._worker:
                self._answer = self._from_worker(self._worker, self.question)
            else:
                self._answer = _answer(self._controllers, self.question)
        return self._answer

    def _from_worker(self, worker: Worker, question: Question) -> str | None:
        if self._job is None or self._job.cancelled:  # by another user of the same worker
            self._job = worker.submit(_answer_in_worker, self._name, question)
        if is_plug_in(question.player) and self._job.silent_seconds > self.patience:
            raise silence(question.player, self.patience)
        if not self._job.done():
            return None
        try:
            return str(self._job.result())
        except WorkerDiedError:
            if is_plug_in(question.player):
                raise death(question.player) from None
            raise

    def forget(self) -> None:
        if self._worker and self._job and not self._job.done():
            self._worker.cancel()
        self.question = self._job = self._answer = None
