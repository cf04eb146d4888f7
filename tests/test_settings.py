from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.matches import SAMPLES
from ui.settings import FORMAT, LastSetup, Settings, system_language

SAMPLE = (SAMPLES / "settings" / "format-1.yaml").read_text("utf-8")
EXPECTED = {
    "language": "es",
    "speed": "fast",
    "volume": 0.25,
    "muted": True,
    "coaching": True,
    "use_edited_games": False,
    "setups": {
        "multiuniversum": LastSetup(
            {"yellow": "human", "red": "maestro"},
            "maestro",
            "red",
            {"scoring": "basic", "short": True},
            {"yellow": "Begoña"},
        )
    },
    "tutorials": {"elements": 10},
    "tutorial_offered": {"elements"},
    "puzzles": {"elements": ["fork", "last_token"]},
}


def load(home, content):
    (home / "settings.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return Settings.load()


def test_the_first_launch_has_defaults_and_writes_nothing(home):
    loaded = Settings.load()
    assert (loaded, loaded.notices, list(home.iterdir())) == (Settings(), [], [])


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE,
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", " \r\n").encode("cp1252"),
        SAMPLE.upper().replace("BEGOÑA", "Begoña"),
        SAMPLE.replace("true", "yes").replace("false", "No").replace("0.25", "'0,25'").replace("10", "010"),
    ],
    ids=range(5),
)
def test_the_sample_of_format_1_reads_the_same_however_it_was_saved(home, content):
    loaded = load(home, content)
    assert (loaded, loaded.notices) == (Settings(**EXPECTED), [])


def test_the_sample_of_format_2_knows_which_lessons_were_skipped(home):
    assert load(home, SAMPLE).lessons_done("elements", 4) == {1, 2, 3, 4}
    loaded = load(home, (SAMPLES / "settings" / "format-2.yaml").read_bytes())
    assert (loaded, loaded.notices) == (Settings(**EXPECTED, skipped={"elements": [2, 3]}), [])
    assert loaded.lessons_done("elements", 4) == {1, 4}


def test_the_sample_of_format_3_knows_which_puzzles_took_a_hint(home):
    loaded = load(home, (SAMPLES / "settings" / "format-3.yaml").read_bytes())
    expected = Settings(**EXPECTED, skipped={"elements": [2, 3]}, hinted={"elements": ["fork"]})
    assert (loaded, loaded.notices) == (expected, [])


def test_the_sample_of_format_5_has_silenced_the_wizards_who_speak_in_earlier_ones(home):
    earlier, loaded = (load(home, (SAMPLES / "settings" / f"format-{one}.yaml").read_bytes()) for one in (4, 5))
    assert earlier.remarks and (loaded, loaded.notices) == (replace(earlier, remarks=False), [])


def test_the_sample_of_format_4_knows_the_last_house_rules(home):
    loaded = load(home, (SAMPLES / "settings" / "format-4.yaml").read_bytes())
    setups = {
        "multiuniversum": replace(EXPECTED["setups"]["multiuniversum"], house_rules={"hand": 4, "empty_stacks": 2})
    }
    expected = Settings(**EXPECTED | {"setups": setups}, skipped={"elements": [2, 3]}, hinted={"elements": ["fork"]})
    assert (loaded, loaded.notices) == (expected, [])


@pytest.mark.parametrize("name", ["No", "010", "{x} 100%", "two\nlines", "null", ""])
def test_what_is_saved_comes_back(name):
    setups = {"elements": LastSetup({"water": "human", "fire": "C:\\My Bots\\Bot.py:Bot"}, names={"water": name})}
    mine = Settings(**EXPECTED | {"setups": setups})
    assert mine.save() is None
    assert Settings.load() == mine


def test_two_windows_keep_each_others_changes(home):
    one, two = load(home, SAMPLE), Settings.load()
    one.language, one.tutorials["elements"] = None, 12
    one.puzzles["elements"].append("one")
    one.setups["elements"] = LastSetup({"fire": "human", "ice": "random"})
    two.volume, two.tutorials["elements"] = 1.0, 11
    two.puzzles["elements"].append("two")
    two.tutorial_offered.add("multiuniversum")
    assert [window.save() for window in (one, two, one, two)] == [None] * 4
    both = Settings.load()
    assert (both.language, both.volume, both.tutorials) == (None, 1.0, {"elements": 12})
    assert both.puzzles == one.puzzles == {"elements": ["fork", "last_token", "one", "two"]}
    assert both.tutorial_offered == set(both.setups) == {"elements", "multiuniversum"}
    assert two.language == "es"  # a window does not change under its user's eyes


def test_a_damaged_file_is_named_and_set_aside_and_the_rest_is_kept(home):
    damaged = SAMPLE.replace("0.25", "loud")
    loaded = load(home, damaged)
    assert "settings.yaml, line 4" in str(*loaded.notices)
    assert [file.read_text("utf-8") for file in (home / "damaged").iterdir()] == [damaged]
    assert loaded == Settings.load() == Settings(**EXPECTED | {"volume": Settings().volume})


@pytest.mark.parametrize("slip", ["speed fast", "speed: 'fast", "speed: [fast", "speed: \0\0", "speed: !x y", "```"])
def test_a_slip_on_one_line_costs_that_setting_alone(home, slip):
    loaded = load(home, SAMPLE.replace("speed: fast", slip))
    assert "settings.yaml, line 3" in str(*loaded.notices)
    assert loaded == Settings.load() == Settings(**EXPECTED | {"speed": "normal"})


def test_a_faulty_value_for_one_game_spares_the_others(home):
    loaded = load(home, SAMPLE.replace("  elements: 10", "  multiuniversum: three\n  elements: 10"))
    assert (loaded, len(loaded.notices)) == (Settings(**EXPECTED), 1)


def test_damage_while_a_window_is_open_loses_nothing(home):
    loaded = load(home, SAMPLE)
    (home / "settings.yaml").write_text("puzzles: {elements: [fork")
    assert loaded.save() is None
    assert (Settings.load(), len(loaded.notices)) == (Settings(**EXPECTED), 1)


def test_a_file_from_a_newer_version_says_so_and_is_never_written(home):
    newer = SAMPLE.replace("format: 1", f"format: {FORMAT + 1}\nhaptics: on")
    loaded = load(home, newer)
    assert "newer version" in str(*loaded.notices)
    assert loaded.language == "es"
    assert "newer version" in str(loaded.save())
    assert (home / "settings.yaml").read_text("utf-8") == newer


def test_a_home_that_cannot_exist_is_a_message(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("PORTALES_HOME", str(home / "file"))
    assert "could not be saved" in str(Settings.load().save())


@settings(
    max_examples=100, deadline=None, derandomize=True, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(
    st.integers(0, len(SAMPLE)),
    st.integers(0, len(SAMPLE)),
    st.binary(max_size=5) | st.sampled_from([b"[", b": ", b"\n"]),
)
def test_any_file_loads_and_what_was_read_survives_a_save(home, start, length, junk):
    loaded = load(home, SAMPLE.encode()[:start] + junk + SAMPLE.encode()[start + length :])
    assert 0 <= loaded.volume <= 1
    if loaded.save() is None:
        again = Settings.load()
        assert (again, again.notices) == (loaded, [])


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_CO.UTF-8"}, "es"),
        ({"LANG": "fr_FR"}, "en"),
        ({"LANGUAGE": "ca:es:en"}, "es"),
        ({"LC_ALL": "C", "LANG": "es"}, "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language
