"""From the bytes that any editor saves to text."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # it begins like that of UTF-16, so it comes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ESCAPES = 0xDC00  # where "surrogateescape" puts the bytes that are not UTF-8
_WINDOWS_1252 = {_ESCAPES + byte: bytes([byte]).decode("cp1252", "ignore") or "\0" for byte in range(128, 256)}
_LEAD = re.compile(r"^[ \xa0-]*(\w+:\xa0*)?", re.MULTILINE)  # text pasted from the web has no-break spaces there
_IDLE_TABS = re.compile(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)  # before a comment or nothing, they leave no doubt


def decode(data: bytes) -> str:
    text = _characters(data).lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\xa0" in text:
        text = _LEAD.sub(lambda lead: lead[0].replace("\xa0", " "), text)
    return _IDLE_TABS.sub("", text) if "\t" in text else text


def _characters(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Byte by byte, so that UTF-8 with a line added in Windows-1252 reads right too.
        return data.decode(errors="surrogateescape").translate(_WINDOWS_1252)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if re.match(rb"([^\0]\0){2}", data):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(\0[^\0]){2}", data) else None
