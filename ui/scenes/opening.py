"""Getting from files to a table: the rules in force, and saved games."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.config import user_config
from game.core import Rules
from game.errors import ConfigError, GameError
from game.match import Match
from game.messages import Message
from game.registry import load_rules
from game.storage import UnreadableRecordError
from game.storage.files import fault_in_words
from ui import sprites
from ui.kit.theme import GOOD, HINT, WARNING
from ui.scenes.dialogs import Answer, Item, Question, report
from ui.scenes.game import GameScene, open_table, play_on
from ui.scenes.replay import ReplayScene

if TYPE_CHECKING:
    from ui.app import App

Way = Literal["play", "result", "replay", "review"]


def edited_folder(app: App) -> Path | None:
    return app.config_dir or user_config()


def rules_in_force(app: App, game: str) -> Rules:
    return load_rules(game, edited_folder(app) if app.uses_edits else None)


def with_rules(app: App, game: str, then: Callable[[Rules], None]) -> None:
    """Reads the YAML in force. If it is faulty, lists the faults and offers the originals."""
    sprites.refresh()
    try:
        rules = rules_in_force(app, game)
    except ConfigError as error:
        again = Answer(Message("faults.again"), partial(with_rules, app, game, then))
        originals = Answer(Message("faults.originals"), lambda: then(load_rules(game)), "primary")
        faults = [replace(fault, file=Path(fault.file).name).message for fault in error.faults]
        body = [Message("faults.folder", folder=str(edited_folder(app))), *faults]
        app.push(Question(app, Message("faults", count=len(faults)), body, again, originals))
    else:
        then(rules)


def open_saved(app: App, path: Path, way: Way = "play") -> None:
    """Only a game opened to "play" closes what is on the screen; the other ways lead back to it."""
    try:
        opened = app.library.open(path)
    except GameError as error:
        cause = fault_in_words(error.faults[0]) if isinstance(error, UnreadableRecordError) else error.reason
        notices = take_notices(app)
        is_told = any(notice.values["cause"] == cause for notice in notices)
        report(app, Message("library.cannot_open"), [*([] if is_told else [cause]), *_in_paragraphs(notices)])
        return
    sprites.refresh()
    is_replay = way in ("replay", "review")
    match = Match.from_record(opened.record, None if is_replay else app.thinker)
    if is_replay:
        app.push(ReplayScene(app, match, partial(play_on, app), reviewing=way == "review", saved=opened.path))
    elif way == "result":
        app.push(GameScene(app, match, opened.path or path, is_visit=True))
    else:
        open_table(app, match, opened.path or path)
    if opened.notice:
        _report_damage(app, [opened.notice])


def take_notices(app: App) -> list[Message]:
    notices = [*app.settings.notices, *app.library.notices]
    app.settings.notices.clear()
    app.library.notices.clear()
    return notices


def report_notices(app: App) -> bool:
    """Tells of files that were set aside, and says whether there were any."""
    if notices := take_notices(app):
        _report_damage(app, notices)
    return bool(notices)


def _report_damage(app: App, notices: list[Message]) -> None:
    report(app, Message("library.damaged", count=len(notices)), _in_paragraphs(notices))


def _in_paragraphs(notices: list[Message]) -> list[object]:
    """Of the notices of `damage_notice`. They share the folder, so it is named once."""
    paragraphs, folders = list[object](), list[object]()
    for notice in notices:
        outcome = notice.values["outcome"]
        is_whole = isinstance(outcome, Message) and outcome.key.endswith(".whole")
        icon, colour = ("check", GOOD) if is_whole else ("triangle-alert", WARNING)
        paragraphs.append(Item(icon, colour, outcome, notice.values["cause"]))
        folders += filter(None, [notice.values.get("folder")])
    if folders:
        paragraphs.append(Item("folder-open", HINT, Message("library.set_aside", count=len(folders)), folders[0]))
    return paragraphs
