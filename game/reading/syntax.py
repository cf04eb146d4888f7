"""Names the cause of a YAML syntax error in plain words. The parser only knows where it got lost."""

import re
from collections.abc import Iterator

import yaml

from game.messages import Message
from game.reading.limits import DEEPEST
from game.reading.spelling import shown

Finding = tuple[int, Message]  # a line and what is wrong on it

MASK = "\ufdd0"  # Unicode keeps it for programs' own use

_UNPRINTABLE = re.compile("[^\t\n -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_BARE_COLOUR = re.compile(r"""(\bcolou?r["']?[ \t]*:[ \t]+)#(?=[0-9a-f]{3,8}\b)""", re.IGNORECASE)
_QUOTED = re.compile(r""""[^"]*"|(?<!\w)'[^']*'""")
_LONGEST_LINE_STUDIED = 2_000

# What a line that the parser stumbled on may look like, the likeliest cause first.
_CAUSES = (
    (re.compile(r"\t"), "tab"),
    (re.compile(r"\xa0"), "hard_space"),
    (re.compile(r"^```"), "fence"),
    (re.compile(r"^(<{7}|={7}|>{7})"), "conflict"),
    (re.compile(r"^ *(- +)?\w+:[^\s:]"), "colon_space"),
    (re.compile(r"^ *-[^\s\d-]"), "dash_space"),
    (re.compile(r"^ *(- +)?\w+ *="), "equals"),
    (re.compile(r"[:,\[{-] +[!*&|>]|(^|\s)[@`%]"), "needs_quotes"),
    (re.compile(r"^[^{\[#]*: [^{\[#]*:( |$)"), "two_colons"),
)


def not_text(text: str) -> Finding | None:
    if text.startswith("{\\rtf"):
        return 1, Message("reading.rich_text")
    if found := _UNPRINTABLE.search(text):
        return text.count("\n", 0, found.start()) + 1, Message("reading.not_text", code=f"U+{ord(found[0]):04X}")
    return None


def mask_colours(text: str) -> str:
    """A bare #ff0000 would start a comment and derail the parser. Masked, it arrives as a value that can be named."""
    return _BARE_COLOUR.sub(rf"\1{MASK}", text)


def explain(error: yaml.MarkedYAMLError, text: str) -> list[Finding]:
    lines = text.split("\n")
    last = len(text.rstrip().split("\n"))
    stopped = min(error.problem_mark.line + 1 if error.problem_mark else 1, last)
    began = min(error.context_mark.line + 1, stopped) if error.context_mark else stopped
    if _is_tab_indented(lines[stopped - 1]):
        return [(number, Message("reading.tab")) for number, line in enumerate(lines, 1) if _is_tab_indented(line)]
    return [next(_suspects(f"{error.context} {error.problem}", lines, began, stopped))]


def _is_tab_indented(line: str) -> bool:
    return line.lstrip(" -").startswith("\t")


def _suspects(complaint: str, lines: list[str], began: int, stopped: int) -> Iterator[Finding]:
    """Each possible cause, the likeliest first. `began` is where the unfinished thing starts."""

    def finding(number: int, cause: str) -> Finding:
        return number, Message(f"reading.{cause}", found=shown(lines[number - 1].strip()))

    def code(number: int) -> str:
        return re.split(r"(?:^|\s)#", _QUOTED.sub("q", lines[number - 1][:_LONGEST_LINE_STUDIED]))[0]

    if "depth" in complaint:  # the parser looks ahead, and may meet its own limit before we meet ours
        yield stopped, Message("reading.too_deep", count=DEEPEST)
    if "escape" in complaint or "hexdecimal" in complaint:
        yield finding(stopped, "backslash")
    if "quoted scalar" in complaint:
        yield finding(began, "open_quote")
    before = next((number for number in range(stopped - 1, 0, -1) if code(number).strip()), stopped)
    in_brackets, lone_key = "flow" in complaint, "simple key" in complaint
    suspects = (began, stopped) if in_brackets or lone_key else (stopped, before)
    for number in suspects:
        if re.search(r"""(^|[\s\[{,])["']""", code(number)):
            yield finding(number, "open_quote")
    for number in suspects:
        yield from (finding(number, cause) for looks, cause in _CAUSES if looks.search(code(number)))
    for number in suspects:
        if any(code(number).count(opening) != code(number).count(closing) for opening, closing in ("[]", "{}")):
            yield finding(number, "hash_in_brackets" if re.search(r"\s#[^\"]*[]}]", lines[number - 1]) else "brackets")
    if in_brackets:
        yield finding(stopped, "comma")
    if lone_key:
        yield finding(began, "colon")
    yield finding(stopped, "indentation")
