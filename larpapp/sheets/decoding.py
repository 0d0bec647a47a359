"""Telling a file's kind and encoding from its bytes."""

import codecs
import re

from larpapp.rules.refusal import Refusal
from larpapp.sheets.cast import WHOLE_FILE, Findings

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
_MARKS = {  # UTF-32's come first, since one of them starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_LATIN = {
    "cp1252": "Windows-1252",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows-1250",
    "cp850": "DOS Latin",
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "big5"]
_SAMPLE = 50_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_GARBLED = re.compile("\ufffd|Ã[\xa0-\xbf]|â€")


def decode(data: bytes, findings: Findings) -> str:
    """The file's text, with every line ended by a line feed. Refuses what is not plain text."""
    for signature, advice in _OTHER_KINDS.items():
        if re.match(signature, data, re.DOTALL):
            raise Refusal(advice)
    text = _text(data, findings).replace("\ufeff", "").rstrip("\x00\x1a")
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


def _text(data: bytes, findings: Findings) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise Refusal(f"The file is damaged, cut short or not text; {USE_INSTEAD}") from None
    text = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if not strays:
        return text
    if len(data) - len(text) >= strays:  # mostly UTF-8, with something pasted in
        text, name = _STRAY_BYTE.sub(_as_windows, text), "UTF-8 mixed with Windows-1252"
    else:
        encoding = _old_encoding(data[:_SAMPLE])
        text, name = data.decode(encoding, "replace"), _LATIN.get(encoding, encoding)
    findings.remark(WHOLE_FILE, f"The text was read as {name}; check names that have accents.")
    return text


def _as_windows(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, the zero half of each plain letter and digit shows the byte order.
    sample = data[:_SAMPLE].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 8 and min(even, odd) < max(even, odd) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _old_encoding(sample: bytes) -> str:
    # A roster is mostly digits and English headings, which misleads a general detector about a
    # few accents. It is asked only about other scripts, where whole words are outside ASCII.
    words = re.findall(rb"[\x80-\xff][\x40-\xff]*", sample)
    foreign = [word for word in words if re.search(rb"[\x80-\xff]{3}", word) and len(set(word)) > 2]
    if len(foreign) * 2 > len(words):
        from charset_normalizer import from_bytes

        if best := from_bytes(b" ".join(foreign), cp_isolation=_OTHER_SCRIPTS).best():
            return best.encoding
    return min(_LATIN, key=lambda encoding: _oddness(sample.decode(encoding, "replace")))


def _oddness(text: str) -> int:
    """How many characters outside ASCII stand where a writer would not put them."""
    odd = 0
    for before, char, after in re.findall(r"(?s)(?=(.)([^\x00-\x7f])(.))", f" {text} "):
        if char.isalpha():
            odd += (char.isupper() and before.islower()) or char == before
        elif char in "‘“":
            odd += before.isalpha()
        elif char in "–—":
            odd += before.isalpha() and after.islower()
        else:
            odd += char not in "’”•·…«»°\xa0\xad"
    return odd
