"""A preview writes nothing, so its form carries the file and all that has been settled in it."""

import base64
import zlib
from typing import NamedTuple

from flask import request

from larpapp.rules.refusal import Refusal
from larpapp.sheets import LARGEST_FILE, Choices, Taken, Use
from larpapp.web import forms


class Source(NamedTuple):
    pasted: str = ""
    file_name: str = ""  # empty if the pasted text is what was read
    packed: str = ""
    encoding: str = ""  # empty to guess it


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def unpacked() -> bytes:
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(request.form.get("packed", ""))
        data = unpacker.decompress(packed, LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof and len(data) <= LARGEST_FILE:
        raise Refusal("The file did not arrive whole; choose it again.")
    return data


def option_of(taken: Taken) -> str:
    return f"{taken.use}:{taken.name}" if taken.use is Use.TRAIT else taken.use.value


def chosen() -> Choices:
    """What has been changed in this preview and those before it. Only a change is a choice."""
    form = request.form
    try:
        earlier = Choices.from_json(forms.as_json("choices") or {})
        columns = dict(earlier.columns)
        for place, column in enumerate(form.getlist("column")):
            if (option := form[f"use:{place}"]) != form[f"use_was:{place}"]:
                use, _, name = option.partition(":")
                columns[column] = Taken(Use(use), name)
        names = {key: name if name is None else name.strip() for key, name in earlier.names.items()}
        cells = {key: typed.strip() for key, typed in earlier.cells.items()}
        for key in form.getlist("cell"):
            for typed in set(form.getlist(f"cell:{key}")) - {form[f"cell_was:{key}"]}:
                cells[key] = typed.strip().replace("\r\n", "\n")
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise Refusal("This preview’s form is incomplete; choose the file again.") from error
    for place, key in enumerate(form.getlist("entry")):
        typed = form.get(f"match:{place}") or form.get(f"name:{place}", "").strip()
        if form.get(f"drop:{place}"):
            names[key] = None
        elif typed != form.get(f"name_was:{place}", "").strip() or f"drop_was:{place}" in form:
            names[key] = typed
    return Choices(columns, names, cells)


def clashes_for_the_file() -> set[str]:
    chosen = (name for name, side in request.form.items() if side == "file")
    return {name.removeprefix("clash:") for name in chosen if name.startswith("clash:")}
