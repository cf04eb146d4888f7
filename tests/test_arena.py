import json
import os
import signal
import sys
from functools import partial

import pytest

from game import Result
from game.arena import Standing, nth_setup
from game.setup import Setup
from game.storage import read_record
from tests.matches import PATIENCE, plug_in, python, wait_until
from ui.cli import main


def arena(capfd, *arguments):
    status = main(["arena", *map(str, arguments)])
    return status, *capfd.readouterr()


def test_the_first_player_rotates_in_the_order_of_the_seats():
    setup = Setup("elements", dict.fromkeys(["water", "earth", "wind"], "random"), seed=5)
    games = [nth_setup(setup, number) for number in range(4)]
    assert [next(iter(game.players)) for game in games] == ["water", "earth", "wind", "water"]
    assert len({setup.seed, *(game.seed for game in games)}) == 5


def test_a_shared_win_is_split_and_the_margin_is_wilsons():
    standing = Standing("random")
    for winners in [{"a"}] * 49 + [{"a", "b", "c"}] * 3 + [{"b"}] * 48:
        standing.add("a", Result({"a": 3}, winners, "", {}))
    assert (standing.wins, standing.mean_score) == (50, 3)
    assert standing.margin == pytest.approx(0.0962, abs=1e-4)


def test_the_cores_change_neither_the_figures_nor_the_saved_games(capfd, tmp_path):
    outputs = []
    for jobs in (1, 2):
        series = ("--seats", "fire=random,water=random,wind=random", "--games", 7, "--seed", 3, "--json")
        status, out, _ = arena(capfd, "elements", *series, "--jobs", jobs, "--save", tmp_path / "new" / str(jobs))
        files = sorted((tmp_path / "new" / str(jobs)).iterdir())
        outputs.append((status, json.loads(out), [file.read_bytes() for file in files]))
    assert outputs[0] == outputs[1]
    figures, results = outputs[0][1], [read_record(file).result for file in files]
    assert (figures["games"], len(results)) == (7, 7)
    assert figures["seats"]["fire"] == {
        "player": "random",
        "wins": pytest.approx(sum(("fire" in result.winners) / len(result.winners) for result in results)),
        "mean_score": pytest.approx(sum(result.scores["fire"] for result in results) / 7),
    }


def test_a_plug_ins_prints_leave_the_json_whole_and_the_automaton_is_in_it(capfd, tmp_path):
    player = plug_in(tmp_path / "a, b", "print('hm')\nos.write(1, b'hm')\nreturn view.legal_moves()[0]", "print('hi')")
    (tmp_path / "multiuniversum-1.yaml").write_text("mine")
    variant = ("--short", "--scoring", "deadly", "--save", tmp_path)
    status, out, _ = arena(capfd, "multiuniversum", "--seats", f"green={player}", "--games", 1, "--json", *variant)
    assert status == 0
    assert {seat: one["player"] for seat, one in json.loads(out)["seats"].items()} == {
        "green": player,
        "yellow": "automaton",
    }
    assert (tmp_path / "multiuniversum-1.yaml").read_text() == "mine"
    assert read_record(tmp_path / "multiuniversum-1-2.yaml").setup.options == {"scoring": "deadly", "short": True}


@pytest.mark.parametrize(
    ("before", "body", "patience", "cause"),
    [
        ("time.sleep(10**6)", "pass", 0.05, "no answer"),
        ("", "os._exit(0)", PATIENCE, "died"),
        ("", "return 'pass'", PATIENCE, "not a legal move"),
    ],
)
def test_a_failing_plug_in_ends_the_arena_and_is_named(capfd, tmp_path, before, body, patience, cause):
    seats = f"fire=random,water={plug_in(tmp_path, body, before)}"
    status, out, err = arena(capfd, "elements", "--seats", seats, "--games", 1, "--patience", patience)
    assert (status, out) == (1, "")
    assert "bot.py:Bot" in err
    assert cause in err


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C for one program alone there")
def test_ctrl_c_gives_the_figures_so_far(tmp_path):
    series = ("--seats", "fire=random,water=random", "--games", 10**9, "--jobs", 2, "--json", "--save", tmp_path)
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a shell's background job inherits it ignored
    process = python("main.py", "arena", "elements", *series, start_new_session=True, preexec_fn=heed)
    try:
        wait_until(lambda: list(tmp_path.glob("*.yaml")))
    finally:
        os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=PATIENCE)
    figures = json.loads(out)
    assert (process.returncode, "Traceback" in err) == (0, False)
    assert figures["games"] == len(list(tmp_path.iterdir())) == sum(one["wins"] for one in figures["seats"].values())
