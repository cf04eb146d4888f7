"""The reader of YAML: what people's spellings mean, what each fault says, its limits, and writing."""

import codecs
import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from game import ConfigError
from game.messages import CATALOGUE, LANGUAGES, Name
from game.reading import (
    Colour,
    Document,
    Id,
    Model,
    Picture,
    ShortName,
    check_format,
    dump,
    limits,
    parse_document,
    parsing,
    read_document,
    salvage,
    validate,
)


class Part(Model):
    id: Id
    size: int = 1


class Sample(Model):
    name: ShortName = Name("-", "-")
    count: Annotated[int, Field(ge=-5, le=20)] = 0
    seed: Annotated[int, Field(ge=0)] = 0
    volume: float = 1.0
    full_screen: bool = False
    speed: Literal["slow", "very_fast"] = "slow"
    colour: Colour = "#000000"
    picture: Picture | None = None
    parts: Annotated[tuple[Part, ...], Field(min_length=1)] = (Part(id="a"),)
    tools: tuple[Id, ...] = ()
    pair: tuple[Id, int] = ("a", 0)
    players: dict[Id, str] = Field(default_factory=dict)
    option: bool | str = False
    when: datetime | None = None
    anything: Any = None
    later: Document | None = None


def read(text):
    return validate(Sample, parse_document(text if isinstance(text, bytes) else text.encode(), "f.yaml"))


def faults(text):
    with pytest.raises(ConfigError) as refusal:
        read(text)
    for fault in refusal.value.faults:
        assert len({CATALOGUE.say(fault.message, language) for language in LANGUAGES}) == len(LANGUAGES)
    return str(refusal.value).split("\n")


@pytest.fixture(params=["fast", "pure"])
def either_parser(request, monkeypatch):
    """PyYAML may have been built without libyaml."""
    if request.param == "pure":
        monkeypatch.setattr(parsing, "LOADER", yaml.BaseLoader)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("name: No", "name", Name("No", "No")),
        ("name: null", "name", Name("null", "null")),
        ("name: 1.50", "name", Name("1.50", "1.50")),
        ("name: {ES: ' Sí ', En: on}", "name", Name("Sí", "on")),
        ("name: {es: Fuego}", "name", Name("Fuego", "Fuego")),
        ("name: Ima\u0301n", "name", Name("Imán", "Imán")),
        ('name: "{0} 100%s\\nmore"', "name", Name("{0} 100%s\nmore", "{0} 100%s\nmore")),
        ("count: 010", "count", 10),
        ("count: 08", "count", 8),
        ("count: ' 7 '", "count", 7),
        ("count: “7”", "count", 7),
        ("count:\xa07\nseed: 1", "count", 7),
        ("count: +7.0", "count", 7),
        ("count: −2", "count", -2),
        ("count:", "count", 0),
        ("seed: 1_000", "seed", 1000),
        (f"seed: {2**70}", "seed", 2**70),
        ("volume: 0,5", "volume", 0.5),
        ("volume: '.5'", "volume", 0.5),
        ("Full Screen : Sí", "full_screen", True),
        ("FULL-SCREEN: 'off'", "full_screen", False),
        ("speed: Very Fast", "speed", "very_fast"),
        ("colour: '#F80'", "colour", "#ff8800"),
        ("colour: 001122", "colour", "#001122"),
        ("picture: .\\Mine\\a.PNG", "picture", "Mine/a.PNG"),
        ("picture: ~", "picture", None),
        ("tools: [' Wrench', AÑIL, 007, No]", "tools", ("wrench", "añil", "007", "no")),
        ("tools: wrench", "tools", ("wrench",)),
        ("parts: [{id:a, size:3}]", "parts", (Part(id="a", size=3),)),
        ("parts:\n\xa0\xa0- id: a\n\t\n\xa0\xa0\xa0\xa0size: 2", "parts", (Part(id="a", size=2),)),
        ("parts: [&x {id: a, size: 2}, {<<: *x, id: b}]", "parts", (Part(id="a", size=2), Part(id="b", size=2))),
        ("pair: [Fire, '2']", "pair", ("fire", 2)),
        ("players: {Fire: My Bot.py:Eager}", "players", {"fire": "My Bot.py:Eager"}),
        ("option: Yes", "option", True),
        ("option: basic", "option", "basic"),
        ("when: 2026-03-31 18:30:00", "when", datetime(2026, 3, 31, 18, 30)),
        ("anything: [010, '010', No, true, ~, 1.5]", "anything", [10, "010", "No", True, None, 1.5]),
        ("---\ncount: !!int 3\n...\n---\n", "count", 3),
    ],
)
def test_a_spelling_means_what_its_writer_meant(text, key, value):
    assert getattr(read(text), key) == value


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")]
    + [(codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_every_encoding_reads_alike_and_keeps_its_lines(mark, encoding, newline):
    def saved(count):
        return mark + f"# Año{newline}name: “Sueño” 5 €{newline}count: {count}{newline}".encode(encoding)

    assert read(saved(3)).name.es == "“Sueño” 5 €"
    assert faults(saved(99))[0].startswith("f.yaml:3: ")


def test_a_line_added_in_another_encoding_spoils_nothing():
    assert read("name:\n  es: Imán\n".encode() + "  en: Café".encode("cp1252")).name == Name("Imán", "Café")


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("# nothing", 1, "empty"),
        ("just words", 1, "Expected keys"),
        ("{\\rtf1\\ansi count: 1}", 1, "rich text"),
        ("count: 1\nseed: \0\0", 2, "U+0000"),
        ("count: 1\n---\ncount: 2", 3, "second document"),
        ("parts:\n\t- id: a", 2, "tab"),
        ("count: 1\ncolour: #ff0000", 2, 'Write "#ff0000"'),
        ("{colour: #ff0000,\n count: 1}", 1, 'Write "#ff0000"'),
        ("name: {es: Sala #1}\ncount: 1", 1, "hides the closing bracket"),
        ("parts:\n- id: #1", 2, "If it starts with #"),
        ("count:1\nseed: 2", 1, "space is missing after the colon"),
        ("parts:\n  - {id: a}\n  -{id: b}", 3, "space is missing after the dash"),
        ("count = 1\nseed: 2", 1, "equals sign"),
        ("parts: [{id: a, size = 2}]", 1, "equals sign"),
        ("parts: [{id: a, size 2}]", 1, "has no colon"),
        ("count: 1\nseed 2\nvolume: 1", 2, "has no colon"),
        ("name: Maestro: jefe", 1, "second colon"),
        ("name: 'Fuego\ncount: 1", 1, "never closed"),
        ("tools: [a, b\ncount: 1", 1, "brackets"),
        ("parts: [{id: a size: 2}]", 1, "comma is missing"),
        ("name: {es: Hola, mundo}", 1, "a comma ends a value"),
        ("name: %s", 1, "needs quotes"),
        ("name: {es: a, en: &Co}", 1, "needs quotes"),
        ('picture: "C:\\Users\\a.png"', 1, "backslash"),
        ('name: "a\\0"', 1, "backslash"),
        ('name: "\\ud800"', 1, "backslash"),
        ('name: "a\\b"', 1, "control character"),
        ("parts:\n  - id: a\n   size: 2", 3, "indented"),
        ("count: 1\n<<<<<<< HEAD\nseed: 1", 2, "merge conflict"),
        ("name: !!python/object/apply:os.getcwd []", 1, "tags"),
        ("```yaml\ncount: 1\n```", 1, "Markdown"),
        ("parts: [{id: a},\xa0{id: b}]", 1, "no-break space"),
        ("name: *nobody", 1, "alias"),
        ("anything: &loop [*loop]", 1, "alias"),
        ("<<: 3", 1, "takes a mapping"),
        ("[a]: 1", 1, "where a key was expected"),
        ("count: 1\ncount: 2", 2, "already on line 1"),
        ("count: 1\nCOUNT: 2", 2, "already on line 1"),
        ("players:\n  fire: a\n  Fire: b", 3, "already on line 2"),
        ("cuont: 1", 1, "Did you mean “count”?"),
        ("parts: [{id: a, weight: 1}]", 1, "Expected one of: id, size"),
        ("parts:\n  - id: a\n  - size: 2", 3, "“id” is missing"),
        ("parts: [{idd: a}]", 1, "Did you mean “id”?"),
        ("parts: [{id: a b}]", 1, "one word"),
        ("parts: []", 1, "at least 1"),
        ("pair: [a]", 1, "exactly 2"),
        ("tools: a, b", 1, "Expected a list"),
        ("count: [1]", 1, "single value"),
        ("count: 21", 1, "Expected -5 to 20"),
        ("seed: -1", 1, "0 or more"),
        ("count: 2.5", 1, "whole number"),
        ("count: true", 1, "whole number"),
        ("count: 1:30", 1, "whole number"),
        (f"seed: {'9' * 5000}", 1, "whole number"),
        ("seed: 1.000", 1, "thousands"),
        ("volume: 1,000", 1, "thousands"),
        ("volume: .nan", 1, "Expected a number"),
        ("full_screen: maybe", 1, "true or false"),
        ("speed: slwo", 1, "Did you mean “slow”?"),
        ("colour: red", 1, "#ff8800"),
        ("name: ' '", 1, "empty"),
        ("name: {}", 1, "empty"),
        (f"name: {'n' * 81}", 1, "at most 80"),
        ("when: yesterday", 1, "date"),
        ("picture: notes.txt", 1, ".png"),
        *[(f"picture: '{path}'", 1, "not inside") for path in ("../a.png", "a/../../a.png", "/a.png", "C:a.png")],
        ("picture: '\\\\server\\a.png'", 1, "not inside"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_one_slip_gives_one_fault_that_names_its_cause(text, line, words):
    (fault,) = faults(text)
    assert fault.startswith(f"f.yaml:{line}: ")
    assert words in fault


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    found = faults("sped: fast\ncolour: #fff\ncount: 99\nseed: -1\ncount: 1\nparts: [{}]")
    assert [int(fault.split(":")[1]) for fault in found] == [1, 1, 2, 3, 4, 5, 6]


def test_a_colour_in_a_comment_or_a_text_is_no_fault():
    assert read("# colour: #fff\nname: 'colour: #fff'  # or colour: #000").name.en == "colour: #fff"


def test_a_fault_stays_on_one_line_whatever_the_file_holds():
    (fault,) = faults('"{0}\\n\\e[31m%s": 1')
    assert "{0}\\n\\x1b[31m%s" in fault


def laughs(levels):
    lines = [f"l{level}: &l{level} [{', '.join([f'*l{level - 1}'] * 9)}]" for level in range(1, levels)]
    return "\n".join(["l0: &l0 ha", *lines])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * (limits.MOST_BYTES + 1), "too large"),
        ("tools: [" + "a," * limits.MOST_VALUES + "]", "too many values"),
        ("[" * 1_000_000, "nested"),
        ("- " * 500_000, "nested"),
        ("l0: &l0 a\n" + "".join(f"l{n + 1}: &l{n + 1} [*l{n}]\n" for n in range(40)), "nested"),
        (laughs(12), "aliases"),
        (f"name: &big {'a' * 100_000}\ntools: [{'*big,' * 100}]", "aliases"),
        ("name: &a a\ntools: [" + "*a," * (limits.MOST_ALIASES + 1) + "]", "too many aliases"),
        ("parts: [" + "x," * 5_000 + "]", "stopped after"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_past_a_limit_a_file_is_refused(text, words):
    assert words in faults(text)[-1]


def test_a_file_that_cannot_be_opened_is_a_fault(tmp_path):
    with pytest.raises(ConfigError, match=r"gone\.yaml:1: There is no such file"):
        read_document(tmp_path / "gone.yaml")
    with pytest.raises(ConfigError, match="not an ordinary file"):
        read_document(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the system has no named pipes")
def test_a_pipe_is_refused_instead_of_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(ConfigError, match="not an ordinary file"):
        read_document(tmp_path / "pipe.yaml")


def test_a_newer_format_is_named():
    check_format(parse_document(b"format: 1", "f"), 1)
    with pytest.raises(ConfigError, match=r"f:2: .*newer version"):
        check_format(parse_document(b"what: ever\nFormat: '2'", "f"), 1)


def test_a_part_can_be_read_later_with_its_own_lines():
    later = read("count: 1\nlater:\n  id: a\n  size: big").later
    assert later.text("ID") == "a"
    with pytest.raises(ConfigError, match=r"f\.yaml:4: size"):
        validate(Part, later)


def test_what_is_sound_in_a_damaged_file_is_salvaged():
    document = parse_document(b"count: 3\nseed: -1\nspeed: very fast\nvolume: x\nname: 'cut", "f", partial=True)
    sample, found = salvage(Sample, document)
    assert sample == Sample(count=3, speed="very_fast")
    assert [fault.line for fault in found] == [2, 4, 5]
    assert salvage(Part, parse_document(b"size: 2", "f"))[0] is None


texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\ufdd0")) | st.sampled_from(
    [
        "No",
        "010",
        "08",
        "1e3",
        "null",
        "~",
        "",
        " a",
        "a: b",
        "a:b",
        "#fff",
        "colour: #fff",
        "<<",
        "*a",
        "a\n\tb",
        "- a",
    ]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9).map(lambda number: round(number, 6)) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=12,
)


@given(values)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_what_is_dumped_reads_back_the_same(value):
    text = dump({"anything": value})
    assert read(text).anything == value
    assert yaml.safe_load(text) == {"anything": value}


def test_a_model_is_dumped_readably():
    sample = Sample(name=Name("Sueño", "No"), tools=("a", "b"), when=datetime(2026, 1, 2, 3, 4))
    assert read(dump(sample)) == sample
    assert "es: Sueño\n" in dump(sample)
    assert "parts:\n- {id: a, size: 1}\ntools:\n- a\n- b\n" in dump(sample)


SCRAPS = [
    *Sample.model_fields,
    *"[]{},'\"#&*!|>?-\t\n\\%",
    ": ",
    "- ",
    "\n  ",
    "\n",
    "id",
    "es",
    "7",
    "<<",
    "&a ",
    "*a",
]


@given(st.binary() | st.lists(st.sampled_from(SCRAPS), max_size=25).map(lambda scraps: "".join(scraps).encode()))
@settings(max_examples=300, derandomize=True, deadline=None)
def test_any_input_is_read_or_refused_with_a_line(data):
    try:
        read(data)
    except ConfigError:
        assert all(re.match(r"f\.yaml:[1-9]\d*: \S", fault) for fault in faults(data))
    with suppress(ConfigError):
        salvage(Sample, parse_document(data, "f.yaml", partial=True))


def test_every_text_of_the_catalogue_is_used():
    sources = "".join(file.read_text("utf-8") for file in Path(parsing.__file__).parents[1].rglob("*.py"))
    for key in yaml.safe_load((CATALOGUE.folders[0] / "reading.yaml").read_bytes()):
        assert f'"{key}"' in sources or f'"{key.partition(".")[2]}"' in sources
