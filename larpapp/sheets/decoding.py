"""Telling a file's kind and encoding from its bytes."""

import re

from charset_normalizer import from_bytes

from larpapp.rules.refusal import Refusal
from larpapp.sheets.cast import WHOLE_FILE, Findings, quoted

USE_INSTEAD = "save the characters as CSV or .xlsx, or paste them as text."
_OTHER_KINDS = {
    rb"\s*%PDF-": "This is a PDF; select its text, copy it and paste it instead.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|....ftyp|BM....\0\0": (
        "This is a picture, which cannot be read; type the characters into the blank template."
    ),
    rb"\xd0\xcf\x11\xe0": (
        "This is an old Office file (.xls or .doc) or one with a password; "
        "open it and save it as CSV, or as .xlsx without a password."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "This is an archive; unpack it first.",
}
_OTHER_TEXTS = {
    r"\{\\rtf": "This is a rich text (RTF) document; copy its text and paste it instead.",
    r"<(?:!doctype html|html|head|body|table|meta|div)\b": (
        "This is a web page; open it in a browser, copy its text and paste it instead."
    ),
    r"<[?!]|<[a-z][\w:.-]*(?:\s[^<>]*)?>\s*<": f"This is another program’s XML; {USE_INSTEAD}",
    r'(?:\[\s*)?\{\s*"': f"This is another program’s JSON; {USE_INSTEAD}",
}
ENCODINGS = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16, little-endian",
    "utf_16_be": "UTF-16, big-endian",
    "utf_32": "UTF-32",
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "big5": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
}
# A few names say too little to tell code pages apart: with more here, common files are misread.
_GUESSED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ANY_MESS = 100  # a table of dots and commas looks nothing like prose
_SAMPLE = 50_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xbf]|â€")


def decode(data: bytes, findings: Findings, encoding: str = "") -> str:
    """The file's text, with every line ended by a line feed. Refuses what is not plain text."""
    for signature, advice in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise Refusal(advice)
    text = _text(data, findings, encoding).replace("\ufeff", "").rstrip("\x00\x1a")
    text = _TERMINAL_COLOUR.sub("", text)
    sample = text[:_SAMPLE].lstrip()
    if len(_CONTROL.findall(sample)) > len(sample) // 100:
        raise Refusal(f"This is not a kind of file that can be read; {USE_INSTEAD}")
    for opening, advice in _OTHER_TEXTS.items():
        if re.match(opening, sample, re.IGNORECASE):
            raise Refusal(advice)
    if _GARBLED.search(text):
        findings.remark(WHOLE_FILE, "Some letters look garbled in the file; check the names.")
    return re.sub("\r{1,2}\n|[\r\x85\u2028\u2029]", "\n", _CONTROL.sub("", text))


def _text(data: bytes, findings: Findings, encoding: str) -> str:
    if encoding:
        try:
            return data.decode(encoding)
        except LookupError:
            raise Refusal(f"No encoding is called {quoted(encoding)}; try cp1252.") from None
        except UnicodeError:
            name = ENCODINGS.get(encoding, encoding)
            raise Refusal(f"The file is not in {name}; name another encoding.") from None
    found = from_bytes(data, cp_isolation=_GUESSED, threshold=_ANY_MESS, preemptive_behaviour=False)
    best = min(found, key=lambda each: each.encoding != "utf_8", default=None)
    if best is None:
        raise Refusal(
            f"This is not a kind of file that can be read; name its encoding, or {USE_INSTEAD}"
        )
    if best.encoding != "utf_8" and not best.bom:
        advice = "if names look wrong, name its encoding"
        findings.remark(WHOLE_FILE, f"The text was read as {ENCODINGS[best.encoding]}; {advice}.")
    return str(best)
