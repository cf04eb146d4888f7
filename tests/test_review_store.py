"""Finished reviews on disk."""

import os
import shutil
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import game
from game import load_rules, paths
from game.coach.review import Judged, review_record
from game.match import Match
from game.storage import read_record, reviews, write_record
from game.storage.reviews import ReviewStore
from tests.matches import PATIENCE, SAMPLES, new_match, play_on, python


@cache
def played(name="multiuniversum", seed=1):
    return play_on(new_match(name, seed=seed)).record()


def judgements(record):
    """Like a review's, without the work."""
    rng, judged = Random(1), []
    for (seat, move), state in zip(record.moves, Match.from_record(record).states(), strict=False):
        grade, better = rng.choice([(None, None), ("mistake", rng.choice(state.legal_moves()))])
        chances = {one: rng.random() for one in state.order}
        judged.append(Judged(seat, move, chances, grade, better, rng.random(), better and move, rng.random()))
    return judged


def stored(record):
    """Stores a review, and gives its file."""
    store = ReviewStore()
    before = set(store.folder.glob("*"))
    store.put(record, judgements(record))
    (path,) = set(store.folder.glob("*")) - before
    return path


def with_setup(record, **changes):
    return replace(record, setup=replace(record.setup, **changes))


@pytest.mark.parametrize("name", ["elements", "multiuniversum"])
def test_a_review_comes_back_whole_for_the_saved_game_in_another_process(tmp_path, name):
    record = played(name)
    assert ReviewStore().get(record) is None
    stored(record)
    assert ReviewStore().get(record) == judgements(record)
    write_record(record, tmp_path / "game.yaml")
    code = "import sys, pathlib; from game.storage import read_record, reviews\n"
    code += "print(reviews.ReviewStore().get(read_record(pathlib.Path(sys.argv[1]))))"
    assert python("-c", code, tmp_path / "game.yaml").communicate(timeout=PATIENCE)[0] == f"{judgements(record)}\n"


def test_a_real_review_of_an_edited_game_from_a_position_comes_back_whole():
    record = read_record(SAMPLES / "records" / "format-1-edited.yaml")
    judged = list(review_record(record))
    ReviewStore().put(record, judged)
    assert judged and ReviewStore().get(record) == judged


@pytest.mark.parametrize(
    "change",
    [
        lambda record: with_setup(record, seed=2),
        lambda record: with_setup(record, level="aprendiz"),
        lambda record: with_setup(record, options={"scoring": "deadly"}),
        lambda record: with_setup(record, players={"red": "human"}),
        lambda record: with_setup(record, position=record.rules.start(["yellow"], seed=9).position()),
        lambda record: replace(record, moves=record.moves[::-1]),
        lambda record: replace(record, assisted=True),
        lambda record: replace(record, result=replace(record.result, winners={"yellow"})),
        lambda record: replace(record, result=None),
    ],
)
def test_another_game_has_another_review(change):
    stored(played())
    assert ReviewStore().get(change(played())) is None


def test_who_played_matters_only_where_a_hint_could_be_followed():
    helped = replace(played(), assisted=True)
    stored(played())
    stored(helped)
    assert ReviewStore().get(with_setup(replace(played(), branched_at=3), players={"yellow": "maestro"}, names={}))
    assert ReviewStore().get(with_setup(helped, names={"yellow": "Ana"}, options={"scoring": "standard"}))
    shutil.rmtree(ReviewStore().folder)
    stored(helped)
    assert ReviewStore().get(with_setup(helped, players={"yellow": "maestro"})) is None


@pytest.mark.parametrize(
    ("name", "old", "new"), [("cards.yaml", "points: 1", "points: 7"), ("levels.yaml", "work: ", "work: 1")]
)
def test_other_definitions_have_another_review(tmp_path, name, old, new):
    stored(played())
    (tmp_path / name).write_text((paths.CONFIG / name).read_text("utf-8").replace(old, new), "utf-8")
    assert ReviewStore().get(replace(played(), rules=load_rules("multiuniversum", tmp_path))) is None


@pytest.mark.parametrize("changed", [None, "version", "multiuniversum/ai/weights.npz", "coach/review.py"])
def test_another_program_makes_its_own_reviews(tmp_path, monkeypatch, changed):
    stored(played())
    monkeypatch.setattr(reviews, "PROGRAM", shutil.copytree(reviews.PROGRAM, tmp_path / "game"))
    if changed == "version":
        monkeypatch.setattr(game, "__version__", "99")
    elif changed:
        (reviews.PROGRAM / changed).write_bytes(b"")
    assert (ReviewStore().get(played()) is None) == bool(changed)


def test_a_damaged_or_foreign_file_is_a_miss_until_it_is_replaced():
    path, foreign = stored(played()), stored(replace(played(), assisted=True))
    data = path.read_bytes()
    for spoilt in (b"", b"\x89PNG\n\0", data[:-40], data.replace(b"0.1", b"0.2", 1), foreign.read_bytes()):
        path.write_bytes(spoilt)
        assert ReviewStore().get(played()) is None
    ReviewStore().put(played(), judgements(played()))
    assert path.read_bytes() == data


def test_a_cache_that_cannot_be_written_is_a_miss(home):
    (home / "cache").touch()
    ReviewStore().put(played(), judgements(played()))
    assert ReviewStore().get(played()) is None


def test_part_of_a_review_is_not_kept():
    ReviewStore().put(played(), judgements(played())[:-1])
    assert list(ReviewStore().folder.glob("*")) == []


def test_the_reviews_unused_for_longest_make_room(monkeypatch):
    records = [played(), replace(played(), assisted=True), with_setup(played(), options={"scoring": "basic"})]
    for age, path in enumerate(map(stored, records[:2])):
        os.utime(path, (10**9 + age, 10**9 + age))
    monkeypatch.setattr(reviews, "MOST_BYTES", round(2.5 * path.stat().st_size))
    assert ReviewStore().get(records[0])
    stored(records[2])
    assert [ReviewStore().get(record) is not None for record in records] == [True, False, True]
