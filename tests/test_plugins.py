import re
from dataclasses import replace

import pytest

from game import ComputerController, SetupError, make_controller
from game.match import Match
from game.players import plug_ins
from game.plugins import PlugInError
from game.storage import read_record, write_record
from game.worker import Worker
from tests.matches import ROOT, new_match, play_on, plug_in, rules_of, wait_until

FIRST_MOVE = "return view.legal_moves()[0]"


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.mark.parametrize("game", ["elements", "multiuniversum"])
def test_the_example_of_the_manual_plays_both_games(tmp_path, game):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/computer-seat.md").read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "greedy.py").write_text(example, "utf-8")
    ours, _, theirs, *_ = rules_of(game).seats
    match = play_on(new_match(game, **{ours: f"{tmp_path / 'greedy.py'}:Greedy", theirs: "random"}))
    assert match.result().scores.keys() == {ours, theirs}
    if game == "elements":
        assert match.result().winners == {ours}


@pytest.mark.parametrize("player", ["aprendiz", "journeyman", "maestro", "random"])
def test_every_built_in_player_is_a_computer_controller(player):
    assert isinstance(make_controller(player, rules_of("elements"), seed=1), ComputerController)


@pytest.mark.parametrize("player", ["human", "automaton", "wizard", "bot.py", "", None])
def test_an_unknown_player_is_a_set_up_error(player):
    with pytest.raises(SetupError, match="no computer player"):
        make_controller(player, rules_of("elements"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "there is no file"),
        ("", "no class “Bot”"),
        ("class Bot: pass", "not a subclass"),
        ("def broken(:", "SyntaxError"),
        ("\nimport no_such_module", r"no_such_module.*\(bot.py:2\)"),
        ("raise SystemExit(0)", "SystemExit"),
        ("from game import ComputerController\nclass Bot(ComputerController): pass", "choose"),
    ],
)
def test_a_plug_in_that_does_not_load_is_named_with_the_cause(tmp_path, source, cause):
    if source is not None:
        (tmp_path / "bot.py").write_text(source)
    with pytest.raises(PlugInError, match=f"bot.py:Bot.*{cause}"):
        make_controller(f"{tmp_path / 'bot.py'}:Bot", rules_of("elements"))


def test_a_plug_in_can_import_its_neighbours_and_use_dataclasses(tmp_path):
    (tmp_path / "neighbour_of_bot.py").write_text("LAST = -1")
    before = "import dataclasses, neighbour_of_bot\n@dataclasses.dataclass\nclass Note:\n    text: 'str'"
    player = plug_in(tmp_path, "return str(view.legal_moves()[neighbour_of_bot.LAST])", before)
    match = play_on(new_match(fire=player, water="random"), 1)
    assert match.moves[0].move == match.view("fire", 0).legal_moves()[-1]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise ValueError('{boom} 100%')", "ValueError: {boom} 100% (bot.py:6)"),
        ("sys.exit()", "SystemExit"),
        ("return 'fire@e5'", "start cells"),
        ("return None", "“None”"),
        ("os._exit(1)", "died"),
        ("time.sleep(10**6)", "no answer"),
    ],
)
def test_a_failing_plug_in_is_named_and_its_seat_can_be_handed_over(tmp_path, worker, body, cause):
    match = new_match(worker=worker, fire=plug_in(tmp_path, body), water="random")
    if cause == "no answer":
        match.thinker.patience = 0.05
    wait_until(lambda: match.poll() or match.trouble)
    assert "bot.py:Bot" in str(match.trouble)
    assert cause in str(match.trouble)
    assert (match.troubled_seat, match.moves, match.poll()) == ("fire", [], False)
    match.hand_over("fire", "random")
    assert len(play_on(match, 1).moves) == 1


def test_a_retry_reads_the_mended_file(tmp_path, worker):
    match = new_match(worker=worker, fire=plug_in(tmp_path, "raise ValueError"), water="random")
    wait_until(lambda: match.poll() or match.trouble)
    plug_in(tmp_path, FIRST_MOVE)
    match.retry()
    assert len(play_on(match, 1).moves) == 1


def test_a_plug_in_keeps_its_memory_through_a_game(tmp_path, worker):
    body = "self.calls = getattr(self, 'calls', 0) + 1\nassert self.calls < 3\n" + FIRST_MOVE
    match = play_on(new_match(worker=worker, fire=plug_in(tmp_path, body), water="random"), 3)
    wait_until(lambda: match.poll() or match.trouble)
    assert "AssertionError" in str(match.trouble)


def test_a_saved_game_never_runs_the_code_that_it_names(tmp_path):
    witness = tmp_path / "ran"
    player = plug_in(tmp_path, FIRST_MOVE, before=f"open({str(witness)!r}, 'w').close()")
    record = new_match(fire="random", water="random").record()
    write_record(
        replace(record, setup=replace(record.setup, players={"fire": player, "water": player})), tmp_path / "g"
    )
    opened = Match.from_record(read_record(tmp_path / "g"))
    for match in (opened, opened.branch(0), Match(opened.rules, opened.setup.rematch(opened.rules))):
        match.retry()
        assert not match.poll()
        assert "bot.py:Bot" in str(match.trouble)
    assert not witness.exists()
    opened.hand_over("fire", player)
    assert opened.poll()


def test_the_players_folder_is_listed_without_running_it(home):
    folder, witness = home / "players", home / "ran"
    assert plug_ins() == []
    plug_in(folder, FIRST_MOVE, before=f"open({str(witness)!r}, 'w').close()", name="one")
    plug_in(folder, "this is not Python", name="two")
    (folder / "family.py").write_text(
        "from game import ComputerController as Seat\n"
        "class Helper: pass\n"
        "class Base(Seat): pass\n"
        "class Child(Base):\n    def choose(self, view): ...\n"
        "class Grandchild(Child): pass\n"
        "class _Private(Child): pass\n"
    )
    assert [found.name for found in plug_ins()] == ["Child", "Grandchild", "Bot (one)", "Bot (two)"]
    assert not witness.exists()
    assert isinstance(make_controller(plug_ins()[2].player, rules_of("elements")), ComputerController)
