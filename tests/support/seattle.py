"""A Dark Seattle night to play in tests: the demo game, with a phone for whoever is needed."""

import json
from dataclasses import replace
from functools import cached_property

from larpapp.moves.seattle.characters import store_sheet
from larpapp.moves.transaction import run
from larpapp.screens.seattle.cast import as_they_stand
from larpapp.store.database import db
from larpapp.store.seattle.characters import character_of
from larpapp.store.seattle.props import prop_named
from larpapp.store.seattle.tables import Challenge
from larpapp.store.tables import Game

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

    def aim(self, phone, name):
        with self.site.app.app_context():
            code = character_of(self.site.seat(name).id).face.pairing_code
        return phone.open("play").tap("Pair", code=code)

    def as_storyteller(self, make):
        with self.site.app.app_context():
            return run(make, seat_id=self.site.seat("Odile").id)

    def change(self, name, /, **parts):
        """Set parts of a sheet, as staff would in its editor."""
        seat_id = self.site.seat(name).id

        def store(move):
            character = character_of(seat_id)
            store_sheet(move, character, replace(character.sheet, **parts))

        self.as_storyteller(store)

    def wound(self, name, kind, count):
        page = self.narrator.open(f"cast/{self.site.seat(name).id}")
        return page.tap(f"Take {kind}", by=count)

    def set_points(self, name, track, points):
        by = points - self.state(name)[track.lower()]
        self.narrator.open(f"cast/{self.site.seat(name).id}").tap(f"Spend {track}", by=by)

    def cast(self):
        """As `larpapp cast` gives it, by name."""
        with self.site.app.app_context():
            game = db.session.get_one(Game, self.site.seat("Odile").game_id)
            return {each["name"]: each for each in as_they_stand(game, 0)}

    def state(self, name):
        return self.cast()[name]

    def wounds(self, name):
        return {kind: count for kind, count in self.state(name)["wounds"].items() if count}

    def conditions(self, name):
        return self.state(name)["conditions"]

    def fight(self, *names, hidden=()):
        """A combat in which they act in this order."""
        ids = [self.site.seat(name).id for name in names]
        for place, name in enumerate(names):
            self.change(name, overrides={"Initiative": 90 - 10 * place})
        hidden_ids = [self.site.seat(name).id for name in hidden]
        staff = self.narrator.open("combat").tap("Draw init", character=ids, hidden=hidden_ids)
        if "Draw for the rest" in staff.buttons():
            staff.tap("Draw for the rest")
        return staff

    def call_for(self, action, *phones, **more):
        ids = [each.seat_id for each in phones]
        page = self.narrator.open("call-for-test")
        return page.tap("Call for the test", action_name=action, character=ids, **more)

    def pool_of(self, phone, action):
        """As Play shows it, between tests."""
        while "Done" in phone.open("play").buttons():
            phone.tap("Done")
        return int(
            phone.page.css_first(f'button[value="{action}"] .big').text()[5:].replace("−", "-")
        )

    def blow(self, attacker, action, target, *cards, answer="Defend", **chosen):
        """From the tap to the last pick. Gives the test's entry."""
        self.pair(attacker, target)
        attacker.tap(action)
        self.stack(*cards)
        target.open("play").tap(answer, **chosen)
        if "Let it go ahead" in self.narrator.open("desk").buttons():
            self.narrator.tap("Let it go ahead")
        for _ in cards:
            attacker.tap("Card 1")
        return self.entries("test")[-1]

    def export(self, staff=None, file_format="json"):
        staff = staff or self.storyteller
        return staff.get(f"/s/{staff.seat_id}/log.{file_format}").text

    def entries(self, kind, staff=None):
        return [each for each in json.loads(self.export(staff))["entries"] if each["kind"] == kind]

    def sealed_hands(self):
        with self.site.app.app_context():
            return [each.hand for each in db.session.query(Challenge) if each.hand]

    def new_night(self, **chosen):
        return self.storyteller.open("nights").tap("Start a new night", **chosen)

    def new_scene(self):
        self.skip(20)
        self.storyteller.open("scene").tap("End the scene")

    def check_in(self, *phones):
        for each in phones:
            self.narrator.open("door").tap("Check in", code=self.code(each))
        return self.narrator.notice

    def add_prop(self, kind, name, **cells):
        """A cell's name has an underscore for each space."""
        typed = {column.replace("_", " "): written for column, written in cells.items()}
        self.narrator.open(f"props/new?kind={kind}").tap("Save", Name=name, **typed)

    def prop(self, name):
        with self.site.app.app_context():
            return prop_named(db.session.get_one(Game, self.site.seat("Odile").game_id), name)

    def scan(self, phone, name):
        return phone.open(f"/prop/{self.prop(name).code}")

    def examine(self, phone, name, *cards):
        self.stack(*cards)
        self.scan(phone, name).tap("Examine")
        for _ in cards:
            phone.tap("Card 1")
        return phone

    def boon(self, debtor, holder, size="minor", reason=""):
        self.pair(debtor, holder)
        debtor.open("boons").tap("Offer the boon", size=size, reason=reason)
        holder.open("play").tap("Accept")

    def award(self, phone, points):
        ledger = self.narrator.open(f"cast/{phone.seat_id}/experience")
        ledger.tap("Award them", points=str(points), reason="Earlier")
