"""One blueprint for each set of roles."""

from larpapp.rules.roles import CHARACTERS, Role
from larpapp.web.access import public_blueprint, seat_blueprint

_STAFF = {Role.STORYTELLER, Role.NARRATOR}

character_pages = seat_blueprint("play", CHARACTERS, "seattle")
staff_pages = seat_blueprint("staff", _STAFF, "seattle")
storyteller_pages = seat_blueprint("storyteller", {Role.STORYTELLER}, "seattle")
# What these show or allow depends on the viewer's part in the test or the sheet.
member_pages = seat_blueprint("member", {*CHARACTERS, *_STAFF}, "seattle")
pairing_pages = public_blueprint("pairing")

BLUEPRINTS = (character_pages, staff_pages, storyteller_pages, member_pages, pairing_pages)
