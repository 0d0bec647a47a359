"""A Dark Seattle night to play in tests: the demo game, with a phone for whoever is needed."""

import json
from functools import cached_property

from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.tables import Challenge

_NAMES = {
    "mara": "Mara Voss",
    "tomas": "Tomas Reyl",
    "ilse": "Sister Ilse",
    "dario": "Dario Quill",
    "noor": "Noor Achterberg",
    "petrov": "Old Petrov",
    "storyteller": "Odile",
    "narrator": "Bram",
}
# Mara's pool of 5, her Mental pool of 5, and her pool of 6.
PISTOL = {"attribute": "Dexterity", "skill": "Firearms"}
OCCULT = {"attribute": "Wits", "skill": "Occult"}
STEALTH = {"attribute": "Dexterity", "skill": "Stealth"}


class Night:
    def __init__(self, site):
        self.site = site
        self.stack = site.chance.stack
        self.skip = site.clock.skip

    def __getattr__(self, short_name):
        if short_name not in _NAMES:
            raise AttributeError(short_name)
        setattr(self, short_name, self.site.signed_in(_NAMES[short_name], "seattle"))
        return getattr(self, short_name)

    @cached_property
    def doorman_id(self):
        return self.site.seat("The Doorman").id

    def code(self, phone):
        with self.site.app.app_context():
            return character_of(phone.seat_id).face.pairing_code

    def pair(self, phone, other):
        phone.open("play").tap("Pair", code=self.code(other))

    def request(self, phone, **pool):
        return phone.open("play").tap("Request draw", **(pool or PISTOL))

    def ready_to_pick(self, *cards, **pool):
        """Mara, before Tomas's shown and sealed hand."""
        if self.code(self.tomas) not in self.mara.open("play").html:
            self.pair(self.mara, self.tomas)
        self.request(self.mara, **pool)
        self.stack(*cards)
        self.tomas.open("play").tap("Show hand and shuffle")
        return self.mara.look()

    def draw(self, phone, *cards, **pool):
        """A whole test from the Narrator's hand."""
        self.stack(*cards)
        self.request(phone, against="", **(pool or PISTOL))
        for _ in cards:
            phone.tap("Card 1")
        return phone.look()

    def seal(self, phone):
        return phone.look().page.css_first("[data-seal]").attributes["data-seal"]

    def open_test(self, staff=None, words="→"):
        """The page of the newest test on the desk whose row says these words."""
        desk = (staff or self.narrator).open("desk")
        rows = [row for row in desk.page.css("a[href*='/tests/']") if words in row.text()]
        return desk.open(rows[0].attributes["href"])

    def sheet_of(self, phone, staff=None):
        return (staff or self.storyteller).open(f"cast/{phone.seat_id}")

    def set_rules(self, **chosen):
        self.storyteller.open("settings").tap("Save the rules", **chosen)

    def export(self, staff=None, file_format="json"):
        staff = staff or self.storyteller
        return staff.get(f"/s/{staff.seat_id}/log.{file_format}").text

    def entries(self, kind, staff=None):
        return [each for each in json.loads(self.export(staff))["entries"] if each["kind"] == kind]

    def sealed_hands(self):
        with self.site.app.app_context():
            return [each.hand for each in db.session.query(Challenge) if each.hand]
