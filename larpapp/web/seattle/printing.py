"""Pages to print."""

from flask import Response

from larpapp.web.pages import page
from larpapp.web.seattle.blueprints import staff_pages


@staff_pages.get("/print")
def print_menu() -> Response:
    return page("Print")
