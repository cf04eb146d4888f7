import json
import subprocess
import sys
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest
import yaml
from editing import shipped_data, write_config

from game import __version__, paths
from game.setup import Setup
from game.storage import write_record
from tests.matches import PATIENCE, ROOT, SAMPLES, new_match, play_on, plug_in, python
from ui.cli import main

FINISHED = SAMPLES / "records" / "format-1-elements.yaml"
UNFINISHED = SAMPLES / "records" / "format-1-multiuniversum.yaml"


@pytest.fixture
def run(capfd):
    def run(*arguments):
        words = arguments[0].split() if len(arguments) == 1 else map(str, arguments)
        return main(list(words)), *capfd.readouterr()

    return run


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    """What each window would have been opened with."""
    opened = []
    monkeypatch.setitem(sys.modules, "ui.launch", SimpleNamespace(open_window=lambda *given: opened.append(given) or 0))
    return opened


def faulty_config(folder):
    folder.mkdir(exist_ok=True)
    text = (paths.CONFIG / "elements.yaml").read_text("utf-8")
    (folder / "elements.yaml").write_text(
        text.replace("radius: 4", "radius: 9").replace("{actions:", "{action:"), "utf-8"
    )
    return folder


def test_the_version(run):
    assert run("--version") == (0, f"Portales y Elementos {__version__}\n", "")


@pytest.mark.parametrize("command", ["", "play", "open", "arena", "replay", "review", "check", "bench"])
@pytest.mark.parametrize(("language", "usage"), [("en", "usage:"), ("es", "uso:")])
def test_every_command_has_help_in_both_languages(run, command, language, usage):
    status, out, _ = run(f"--lang {language} {command} --help")
    assert (status, out.split()[0]) == (0, usage)


def test_the_window_opens_on_the_menu_a_set_up_or_a_file(run, windows, tmp_path):
    assert run("")[0] == 0
    assert (
        run("--lang ES play Multiuniversum --seats Red=Human,yellow=maestro --seed 0 --short --level aprendiz")[0] == 0
    )
    assert run("--config", tmp_path, "open", FINISHED)[0] == 0
    setup = Setup("multiuniversum", {"red": "human", "yellow": "maestro"}, "aprendiz", 0, {"short": True})
    assert windows == [(None, None, None), (None, "es", setup), (tmp_path, None, FINISHED)]
    assert list(windows[1][2].players) == ["red", "yellow"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "dance"),
        ("--lang fr", "fr"),
        ("play elements", "--seats"),
        ("play chess --seats fire=human,water=human", "no game “chess”"),
        ("play elements --seats fire=human", "At least 2"),
        ("play elements --seats fire=human,water", "“water” is not SEAT=PLAYER"),
        ("play elements --seats fire=human,fire=random", "twice"),
        ("play elements --seats fire=human,mud=random", "no seat “mud”"),
        ("play elements --seats fire=human,water=bot.py", "FILE.py:Class"),
        ("play elements --seats fire=human,water=random --level easy", "no level “easy”"),
        ("play elements --seats fire=human,water=random --short", "no option “short”"),
        ("play elements --seats fire=human,water=random --seed 1.5", "whole number"),
        ("play multiuniversum --seats red=human --scoring kind", "“kind”"),
        ("arena elements --seats fire=human,water=random --games 1", "computers only"),
        ("arena elements --seats fire=random,water=random --games 0", "from 1 up"),
        ("arena elements --seats fire=random,water=random", "--games"),
        ("check --lang es", "antes del comando"),
    ],
)
def test_a_bad_command_line_or_set_up_is_status_2_and_opens_nothing(run, windows, line, cause):
    status, out, err = run(line)
    assert (status, out, windows) == (2, "", [])
    assert cause in err


@pytest.mark.parametrize(
    "line",
    [
        "open missing",
        "replay missing",
        "review missing",
        "check missing",
        "--config missing",
        "--config missing play elements --seats fire=human,water=random",
        "play elements --seats fire=human,water=missing.py:Bot",
    ],
)
def test_a_missing_file_is_status_1_and_opens_nothing(run, windows, line):
    status, out, err = run(line)
    assert (status, out, windows) == (1, "", [])
    assert "missing" in err


def test_a_missing_class_is_status_1(run, tmp_path):
    player = plug_in(tmp_path, "pass").replace(":Bot", ":Other")
    status, _, err = run("play", "elements", "--seats", f"fire=human,water={player}")
    assert (status, "no class “Other”" in err) == (1, True)


def test_a_folder_that_cannot_be_made_stops_the_arena_before_it_plays(run):
    status, _, err = run("arena", "elements", "--seats", "fire=random,water=random", "--games", 1, "--save", FINISHED)
    assert (status, "cannot be saved" in err) == (1, True)


def test_a_damaged_game_opens_but_does_not_pass_replay(run, windows, tmp_path):
    (tmp_path / "cut.yaml").write_bytes(FINISHED.read_bytes().partition(b"result:")[0])
    status, out, err = run("replay", tmp_path / "cut.yaml", "--json")
    assert (status, out, "cut short" in err) == (1, "", True)
    assert (run("open", tmp_path / "cut.yaml")[0], len(windows)) == (0, 1)


def test_replay_prints_the_moves_and_the_result(run):
    moves = yaml.safe_load(FINISHED.read_bytes())["moves"]
    result = {"scores": {"fire": 6, "water": 5}, "winners": ["fire"]}
    assert json.loads(run("replay", FINISHED, "--json")[1]) == {"game": "elements", "moves": moves, "result": result}
    assert json.loads(run("replay", UNFINISHED, "--json")[1])["result"] is None
    out = run("--lang", "es", "replay", FINISHED)[1]
    assert all(part in out for part in (*moves, "Begoña", "water pasó a manos de human", "Gana fire."))


def test_review_grades_a_finished_game_only(run, tmp_path):
    match = play_on(new_match(), 2)
    match.give_up("fire")
    write_record(match.record(), tmp_path / "short.yaml")
    moves = json.loads(run("review", tmp_path / "short.yaml", "--json")[1])["moves"]
    assert [(one["seat"], one["move"]) for one in moves] == [(seat, str(move)) for seat, move in match.moves]
    for one in moves:
        assert one.keys() == {"seat", "move", "chances", "grade"}
        assert one["chances"]["fire"] + one["chances"]["water"] == pytest.approx(1, abs=0.01)
    assert str(match.moves[1].move) in run("review", tmp_path / "short.yaml")[1]
    assert run("review", UNFINISHED)[:2] == (1, "")


def test_check_lists_every_fault_with_its_file_and_line(run, tmp_path):
    assert run("check")[::2] == (0, "")
    status, out, err = run("check", faulty_config(tmp_path))
    places = [line.removeprefix(f"{tmp_path / 'elements.yaml'}:").partition(": ")[0] for line in err.splitlines()]
    assert (status, out, len(places), all(map(str.isdecimal, places))) == (1, "", 2, True)


def test_check_warns_of_pictures_that_are_not_there(run, tmp_path):
    files = shipped_data()
    files["elements"]["elements"][0]["picture"], files["cards"]["portals"][0]["picture"] = "lava.png", "uyuni.jpg"
    status, _, err = run("check", write_config(tmp_path, files))
    assert status == 0 and "Pictures not found: lava.png and uyuni.jpg." in err
    (tmp_path / "lava.png").touch()
    err = run("check", tmp_path)[2]
    assert "Picture not found: uyuni.jpg." in err and "lava.png is damaged or in another format." in err


def test_commands_read_the_users_config_unless_given_another(run, windows, home, tmp_path):
    faulty_config(home / "config")
    play = ("play", "elements", "--seats", "fire=human,water=human")
    assert [run(*play)[0], run("check")[0]] == [1, 1]
    assert [run("--config", tmp_path, *play)[0], run("--config", tmp_path, "check")[0], run("")[0]] == [0, 0, 0]


@pytest.mark.parametrize(
    ("pygame", "advice"),
    [
        (None, "pip install pygame-ce"),
        (SimpleNamespace(), "pip uninstall -y pygame"),
        (SimpleNamespace(IS_CE=1, version=SimpleNamespace(vernum=(2, 4, 0), ver="2.4.0")), "--upgrade"),
    ],
)
def test_the_wrong_pygame_says_how_to_mend_it(run, windows, monkeypatch, pygame, advice):
    monkeypatch.setitem(sys.modules, "pygame", pygame)
    status, _, err = run("")
    assert (status, windows, advice in err) == (1, [], True)


def test_an_unexpected_error_goes_to_the_log(run, home):
    sys.modules["ui.launch"].open_window = lambda *_: 1 / 0
    status, _, err = run("")
    assert (status, "Traceback" in err, str(home / "portales.log") in err) == (1, False, True)
    assert "ZeroDivisionError" in (home / "portales.log").read_text("utf-8")


def test_commands_without_a_window_do_not_import_pygame():
    commands = [
        ["check"],
        ["replay", str(FINISHED)],
        ["review", str(UNFINISHED)],
        ["arena", "chess", "--seats=a=b", "--games=1"],
    ]
    program = f"import sys; from ui.cli import main; print([main(c) for c in {commands}], 'pygame' in sys.modules)"
    assert python("-c", program).communicate(timeout=PATIENCE)[0].endswith("[0, 0, 1, 2] False\n")


@pytest.mark.parametrize("file", ["assets/text/cli.yaml", "game/text/match.yaml", "game/text/storage.yaml"])
def test_both_languages_have_the_same_blanks(file):
    for key, texts in yaml.safe_load((ROOT / file).read_bytes()).items():
        blanks = [{name for _, name, _, _ in Formatter().parse(texts[language]) if name} for language in ("en", "es")]
        assert blanks[0] == blanks[1], key


def test_a_missing_library_is_named_with_the_command_that_installs_it():
    main = Path(__file__).parent.parent / "main.py"
    done = subprocess.run([sys.executable, "-S", main], capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert "pip install -r requirements.txt" in done.stderr and "Traceback" not in done.stderr
