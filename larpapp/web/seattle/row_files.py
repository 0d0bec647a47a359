"""The page that imports a spreadsheet of named rows: all of them, or none."""

from collections.abc import Callable, Mapping, Sequence

from flask import Response, request, url_for

from larpapp.moves.transaction import Move
from larpapp.rules.refusal import Refusal
from larpapp.rules.seattle.rulebook.rows import Row
from larpapp.sheets import ENCODINGS
from larpapp.sheets.named_rows import LARGEST_FILE_OF_ROWS, Form, read_rows
from larpapp.web import forms
from larpapp.web.pages import page

_MOST_PROBLEMS_SHOWN = 50


def import_rows(
    form: Form, save: Callable[[Move, Mapping[str, Row]], str], template: str, then: str
) -> Response:
    """A plain form, so that a slow upload is never cut off and sent again."""
    upload = request.files.get("file")
    if not upload or not upload.filename:
        return import_page(template, ["Choose a file."])
    found = read_rows(form, upload.read(LARGEST_FILE_OF_ROWS + 1), forms.word("encoding"))
    if found.problems:
        return import_page(template, found.problems)
    try:
        notice = forms.perform(save, found.rows)
    except Refusal as refusal:
        return import_page(template, str(refusal).splitlines())
    return forms.go(url_for(then), " ".join((notice, *found.remarks[:3]))[:1000])


def import_page(template: str, problems: Sequence[str] = ()) -> Response:
    return page(
        "Import",
        template=template,
        tab="staff.more",
        assets=["js/posted.js"],
        problems=problems[:_MOST_PROBLEMS_SHOWN],
        more=max(0, len(problems) - _MOST_PROBLEMS_SHOWN),
        encodings=(("", "Guess it"), *ENCODINGS.items()),
    )
