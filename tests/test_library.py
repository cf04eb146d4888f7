import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game import RecordError, load_rules
from game.history import Change
from game.match import Match
from game.setup import Setup
from game.storage import Library, library, read_record, statistics, summary, write_record
from game.storage.statistics import level_of
from game.storage.summary import FORMAT, Outcome
from tests.matches import PATIENCE, SAMPLES, new_match, play_on, python

SAMPLE = SAMPLES / "records" / "format-1-elements.yaml"


def kept(match, moves):
    """Plays and saves so many moves, and gives the file."""
    keeper = Library().keep(match)
    play_on(match, moves)
    path = keeper.path
    keeper.close()
    return path


def resumed(path):
    opened = Library().open(path)
    match = Match.from_record(opened.record)
    return match, Library().keep(match, opened.path)


def put(home, name, data):
    (home / "games").mkdir(exist_ok=True)
    (home / "games" / name).write_bytes(data)
    return home / "games" / name


def test_a_game_is_on_disk_after_every_change():
    match = new_match()
    keeper = Library().keep(match)
    for change in (lambda: play_on(match, 3), match.undo, match.mark_assisted, lambda: match.give_up("fire")):
        change()
        assert replace(read_record(keeper.path), date=None) == match.record()
    assert list(keeper.path.parent.iterdir()) == [keeper.path]


@pytest.mark.parametrize(
    ("fire", "water", "moves"), [("human", "random", 1), ("random", "human", 2), ("random", "random", 1)]
)
def test_a_game_is_kept_from_a_humans_first_move_or_with_no_human_from_the_first(fire, water, moves):
    kept(new_match(fire=fire, water=water), moves - 1)
    assert (Library().entries(), Library().to_continue()) == ([], None)
    kept(new_match(fire=fire, water=water), moves)
    assert len(Library().entries()) == 1


@pytest.mark.parametrize("ply", [0, 6])
def test_a_branch_is_on_disk_only_while_it_has_a_move_of_its_own(ply):
    branch = play_on(new_match()).branch(ply)
    keeper = Library().keep(branch)
    branch.hand_over("water", "human")
    branch.mark_assisted()
    assert Library().entries() == []
    play_on(branch, 1)
    assert [(entry.branched_at, entry.move_count) for entry in Library().entries()] == [(ply, ply + 1)]
    assert replace(read_record(keeper.path), date=None) == branch.record()
    branch.undo()
    assert Library().entries() == []
    branch.give_up("fire")
    keeper.close()
    assert Library().entries() == []


def test_a_resumed_branch_stays_one_in_the_same_file():
    path = kept(play_on(new_match()).branch(6), 2)
    play_on(resumed(path)[0], 2)
    assert [(entry.path, entry.branched_at, entry.move_count) for entry in Library().entries()] == [(path, 6, 10)]


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_no_branch_changes_the_statistics(game):
    source = new_match(game)
    kept(source, 10**6)
    before = statistics(Library().entries())
    for branch in (source.branch(0), source.branch(len(source.moves) - 1), play_on(new_match(game), 4).branch(4)):
        kept(branch, 10**6)
    assert [entry.result is not None for entry in Library().entries()] == [True] * 4
    assert (statistics(Library().entries()), len(before.rows)) == (before, 1)


def test_the_library_lists_the_newest_first_and_continues_the_last_unfinished():
    older, unfinished = kept(new_match(), 1), kept(new_match("multiuniversum", names={"yellow": "Ana"}), 2)
    finished = kept(new_match(), 10**6)
    for age, path in enumerate([finished, unfinished, older]):
        os.utime(path, (10**9 - age, 10**9 - age))
    entries = Library().entries()
    assert [entry.path for entry in entries] == [finished, unfinished, older]
    assert entries[0].result == Outcome.of(read_record(finished))
    entry = Library().to_continue()
    assert entry == entries[1]
    assert (entry.game, entry.level, entry.move_count, entry.names) == (
        "multiuniversum",
        "maestro",
        2,
        {"yellow": "Ana"},
    )
    assert (entry.players, entry.seat_names["purple"].es) == ({"yellow": "human", "purple": "automaton"}, "Morado")
    assert Library().delete(entry) is None
    assert Library().to_continue().path == older


@pytest.mark.parametrize("finished_between", [0, library.RECENT])
def test_continue_prefers_a_real_game_to_a_short_branch_but_not_to_a_long_one(home, finished_between):
    real = kept(new_match(), 1)
    for number in range(finished_between):
        put(home, f"{number}.yaml", SAMPLE.read_bytes())
    os.utime(real, (10**9, 10**9))
    branch = kept(play_on(new_match()).branch(6), 2 * library.TRIAL - 1)
    assert Library().to_continue().path == real
    play_on(resumed(branch)[0], 1)
    assert Library().to_continue().path == branch


def test_continue_offers_the_last_short_branch_when_there_is_nothing_else():
    first, last = (kept(play_on(new_match()).branch(6), 1) for _ in range(2))
    os.utime(first, (10**9, 10**9))
    assert Library().to_continue().path == last


def test_continue_forgets_a_short_branch_once_another_game_has_been_played(home):
    os.utime(kept(play_on(new_match()).branch(6), 1), (10**9, 10**9))
    put(home, "finished.yaml", SAMPLE.read_bytes())
    assert Library().to_continue() is None


@pytest.mark.parametrize("finished_since", [0, library.RECENT])
@pytest.mark.parametrize("sits_elsewhere", [False, True])
def test_continue_passes_over_a_game_that_all_its_humans_gave_up(home, finished_since, sits_elsewhere):
    real = kept(new_match(), 1)
    crowd = Match(load_rules("elements"), Setup("elements", {"fire": "human", "ice": "random", "wind": "random"}))
    crowd.give_up("fire")
    if sits_elsewhere:
        crowd.hand_over("wind", "human")
    given_up = kept(crowd, 1)
    for age, path in enumerate((given_up, real)):
        os.utime(path, (10**9 - age, 10**9 - age))
    for number in range(finished_since):
        put(home, f"{number}.yaml", SAMPLE.read_bytes())
    assert len(Library().entries()) == 2 + finished_since
    assert Library().to_continue().path == (given_up if sits_elsewhere else real)


def test_continue_finds_a_game_behind_many_finished_ones(home):
    unfinished = kept(new_match(), 1)
    os.utime(unfinished, (10**9, 10**9))
    for number in range(library.RECENT + 1):
        put(home, f"{number}.yaml", SAMPLE.read_bytes())
    assert Library().to_continue().path == unfinished


def test_listing_replays_only_edited_files_and_each_only_once(home, monkeypatch):
    replayed = []
    monkeypatch.setattr(library, "read_record", lambda path: replayed.append(path.name) or read_record(path))
    put(home, "as-written.yaml", SAMPLE.read_bytes())
    put(home, "edited.yaml", SAMPLE.read_bytes().replace(b"name: Bego", b"name: Ego"))
    entries = Library().entries()
    assert sorted(entry.names["fire"] for entry in entries) == ["Begoña", "Egoña"]
    assert (Library().entries(), replayed) == (entries, ["edited.yaml"])
    (home / "cache" / "library.json").write_text('{"format": 1, "games": {"edited')
    assert (Library().entries(), replayed) == (entries, ["edited.yaml"] * 2)


def test_a_resumed_game_is_written_in_place():
    path = kept(new_match(), 2)
    match, _ = resumed(path)
    play_on(match, 3)
    assert [(entry.path, entry.move_count) for entry in Library().entries()] == [(path, 5)]


def test_a_file_from_elsewhere_is_never_written_and_joins_the_library_once_played(tmp_path):
    path = Path(shutil.copy(SAMPLES / "records" / "format-1-multiuniversum.yaml", tmp_path))
    before = path.read_bytes()
    match, keeper = resumed(path)
    assert Library().entries() == []
    play_on(match, 1)
    assert (path.read_bytes(), [entry.path for entry in Library().entries()]) == (before, [keeper.path])


def test_two_windows_on_one_game_each_keep_their_own():
    path = kept(new_match(), 2)
    (one, _), (two, second) = resumed(path), resumed(path)
    play_on(two, 5)
    play_on(one, 1)
    assert (len(read_record(path).moves), len(read_record(second.path).moves)) == (3, 7)


def test_games_started_in_the_same_second_get_a_file_each():
    assert len({Library().keep(new_match()).path for _ in range(3)}) == 3


def test_a_window_that_read_a_game_too_early_does_not_undo_another():
    path = kept(new_match(), 2)
    stale = Match.from_record(read_record(path))
    match, keeper = resumed(path)
    play_on(match, 5)
    keeper.close()
    Library().keep(stale, path)
    play_on(stale, 1)
    assert sorted(entry.move_count for entry in Library().entries()) == [3, 7]


def test_a_file_changed_behind_the_windows_back_is_left_alone():
    match = new_match()
    keeper = Library().keep(match)
    path = keeper.path
    path.write_text("my notes")
    play_on(match, 1)
    assert (path.read_text(), len(read_record(keeper.path).moves)) == ("my notes", 1)


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "cannot be written")])
def test_play_goes_on_while_saving_fails_and_saving_resumes(monkeypatch, code, cause):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[: len(data) // 2])
        raise OSError(code, os.strerror(code))

    match = play_on(new_match(), 1)
    keeper = Library().keep(match)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        play_on(match, 3)
    assert cause in str(keeper.problem)
    assert [len(read_record(path).moves) for path in keeper.path.parent.iterdir()] == [1]
    play_on(match, 1)
    assert (keeper.problem, len(read_record(keeper.path).moves)) == (None, 5)


def test_a_home_that_cannot_exist_stops_nothing(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("PORTALES_HOME", str(home / "file"))
    match = new_match()
    keeper = Library().keep(match)
    play_on(match, 2)
    assert "not being saved" in str(keeper.problem)
    keeper.close()
    assert (Library().entries(), Library().to_continue()) == ([], None)


@pytest.mark.parametrize("meet", [Library.entries, Library.to_continue, lambda lib: lib.open(lib.folder / "cut.yaml")])
def test_a_damaged_game_is_named_and_set_aside_and_its_moves_are_offered(home, meet):
    data = SAMPLE.read_bytes()
    cut = data[: data.index(b"\nresult:") - 30]
    put(home, "cut.yaml", cut)
    games = Library()
    met = meet(games)
    assert "up to move 60. cut.yaml, line" in str(getattr(met, "notice", None) or games.notices[0])
    assert [file.read_bytes() for file in (home / "damaged").iterdir()] == [cut]
    (entry,) = Library().entries()
    assert read_record(entry.path).moves == read_record(SAMPLE).moves[: cut.partition(b"moves:\n")[2].count(b"\n")]


def test_a_damaged_game_that_cannot_be_set_aside_is_offered_and_never_written(home):
    cut = SAMPLE.read_bytes().partition(b"- pass")[0]
    path = put(home, "cut.yaml", cut)
    (home / "damaged").touch()
    assert Library().to_continue().path == path
    assert "cut short" in str(Library().open(path).notice)
    match, keeper = resumed(path)
    play_on(match, 1)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (cut, {path, keeper.path})


def test_a_file_with_nothing_to_rescue_is_set_aside_too(home):
    put(home, "noise.yaml", b"\x89PNG\0\0")
    games = Library()
    assert games.entries() == []
    assert "noise.yaml" in str(*games.notices)


def test_a_damaged_file_from_elsewhere_stays_where_it_is(tmp_path):
    (tmp_path / "cut.yaml").write_bytes(SAMPLE.read_bytes().partition(b"result:")[0])
    opened = Library().open(tmp_path / "cut.yaml")
    assert (opened.record.moves, opened.path) == (read_record(SAMPLE).moves, None)
    assert "cut short" in str(opened.notice)
    assert (tmp_path / "cut.yaml").exists()


@pytest.mark.parametrize("is_sealed", [False, True])
def test_a_game_from_a_newer_version_says_so_and_stays(home, monkeypatch, is_sealed):
    data = SAMPLE.read_bytes().replace(b"format: 1", b"format: %d" % (FORMAT + 1))
    with monkeypatch.context() as later:
        later.setattr(summary, "FORMAT", FORMAT + 1)
        sealed = summary.sealed(data[: data.rindex(b"# For")], summary.seal_of(SAMPLE.read_bytes()))
    path = put(home, "new.yaml", sealed if is_sealed else data)
    (entry,) = Library().entries()
    assert "newer version" in str(entry.problem)
    with pytest.raises(RecordError, match="newer version"):
        Library().open(path)
    assert (Library().to_continue(), path.exists()) == (None, True)


PLAYER = """
from game.storage import Library
from tests.matches import new_match, play_on
match = new_match("multiuniversum", yellow="human", red="random")
Library().keep(match)
play_on(match, 30)
print(flush=True)
while True:
    match.hand_over("red", "human")
    match.hand_over("red", "random")
    match.changes.clear()
"""


def test_a_process_killed_while_saving_leaves_its_game_whole_and_free():
    process = python("-c", PLAYER)
    assert process.stdout.readline() == "\n"
    path = Library().to_continue().path
    meanwhile = resumed(path)[1]
    process.kill()
    process.communicate(timeout=PATIENCE)
    match, keeper = resumed(path)
    assert (meanwhile.path, keeper.path) == (None, path)
    match.hand_over("red", "random")
    assert play_on(match, 10).moves == play_on(new_match("multiuniversum", yellow="human", red="random"), 40).moves


def test_statistics_count_the_humans_games_and_keep_assisted_ones_apart(home):
    def save(name, match):
        write_record(match.record(), home / "games" / f"{name}.yaml")
        return match

    duels = [save(seed, play_on(new_match(seed=seed))) for seed in range(4)]
    solos = [save(f"solo{seed}", play_on(new_match("multiuniversum", seed=seed))) for seed in range(2)]
    save("unfinished", play_on(new_match(), 3))
    save("computers", play_on(new_match(fire="random", water="random")))
    helped, left = new_match("multiuniversum"), new_match(fire="human", ice="random", wind="random")
    helped.mark_assisted()
    helped.give_up("yellow")
    left.give_up("fire")
    save("helped", helped)
    save("left", left)
    figures = statistics(Library().entries())
    won = sum("fire" in duel.result().winners for duel in duels)
    assert 0 < won < 4
    assert figures.rows == [
        ("elements", "maestro", 2, False, 4, won),
        ("elements", "maestro", 3, False, 1, 0),
        ("multiuniversum", "maestro", 1, False, 2, 0),
        ("multiuniversum", "maestro", 1, True, 1, 0),
    ]
    scores = sorted((solo.result().scores["yellow"] for solo in solos), reverse=True)
    assert [best.score for best in figures.best_solo] == scores


def test_a_win_over_a_seat_that_a_human_took_from_the_computer_is_no_win_at_its_level(home):
    put(home, "taken-over.yaml", SAMPLE.read_bytes())
    assert [row.level for row in statistics(Library().entries()).rows] == ["human"]


@pytest.mark.parametrize(
    ("levels", "moves", "filed_under"),
    [
        (("aprendiz", "maestro"), 6, "aprendiz"),
        (("aprendiz", "maestro"), 1, "maestro"),
        (("maestro", "aprendiz"), 6, "aprendiz"),
    ],
)
def test_raising_a_rival_that_has_moved_does_not_raise_the_games_level(home, levels, moves, filed_under):
    record = play_on(new_match(fire="human", water="human"), moves).record()
    setup = replace(record.setup, players={"fire": "human", "water": levels[0]})
    changes = (Change(moves, "water", levels[1]),)
    write_record(replace(record, setup=setup, changes=changes), home / "games" / "raised.yaml")
    assert [level_of(entry) for entry in Library().entries()] == [filed_under]
