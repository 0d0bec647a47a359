"""A phone out of range, without a browser: it keeps the records that static/js/away/ would."""

import json
import secrets

from larpapp.rules.seattle.draw import Reading
from larpapp.rules.seattle.draw_code import Pick, write_draw_code
from tests.support.phone import Tap


class Away:
    def __init__(self, night, phone):
        self.clock, self.phone = night.site.clock, phone
        self.hands, self.face, self.waiting, self.notices = {}, "", [], []
        self.top_up()

    def top_up(self):
        home = f"/s/{self.phone.seat_id}/"
        kit = self.phone.get(f"{home}kit")
        self.known = kit.headers["Larp-Now"]
        self.facts = json.loads(self.phone.open("kit").page.css_first("[data-facts]").text())
        held = {"face": self.face, "held": " ".join(self.hands)}
        stock = self.phone.client.post(f"{home}away/hands", data=held).json()
        self.face, self.hands = stock["face"], dict(stock["hands"])
        return self

    def keep(self, path, **values):
        values = {"key": secrets.token_hex(8), "known": self.known} | values
        self.waiting.append((f"/s/{self.phone.seat_id}/{path}", values, self.clock()))
        return self

    def pick(self, card):
        """From the next hand, at the place where that card lies."""
        name = next(iter(self.hands))
        return Pick(name, self.hands.pop(name).index(card) + 1, card)

    def code(self, *picks):
        return write_draw_code(picks, self.face)

    def lend(self, *cards):
        return self.show(*map(self.pick, cards))

    def show(self, *picks):
        guards = json.dumps({each["words"]: each["total"] for each in self.facts["guards"]})
        for made in range(1, len(picks) + 1):
            self.keep("away/lent", face=self.face, code=self.code(*picks[:made]), guards=guards)
        return self.code(*picks)

    def values_of(self, action):
        values = {"name": action, "purpose": action, "face": self.face}
        (found,) = (each for each in self.facts["actions"] if each["name"] == action)
        for name, value in found["values"]:
            values.setdefault(name, []).append(value)
        return values

    def draw(self, action, holder, *cards, pool, code=None, **more):
        """Against the holder, unless `against` says otherwise. An action may be just traits."""
        values = self.values_of(action) if isinstance(action, str) else {"trait": action}
        values |= {
            "face": self.face,
            "against": holder.face,
            "holder": holder.face,
            "code": holder.lend(*cards) if code is None else code,
            "cards": " ".join(map(str, cards)),
            "shown_pool": pool,
            "shown_result": Reading().result(pool, cards).words,
        }
        return self.keep("paper", **values | more)

    def use(self, action):
        return self.keep("paper", **self.values_of(action), shown_pool=0, shown_result="Done")

    def tap(self, track, by):
        return self.keep("away/track", track=track, by=by)

    def come_back(self):
        """Each record goes twice, as when a reply is lost."""
        while self.waiting:
            path, values, at = self.waiting.pop(0)
            for _ in range(2):
                tap = Tap(f"{path}?waited={round(self.clock() - at)}", values)
                assert self.phone.send(tap).status_code == 200, self.phone.notice
            self.notices.append(self.phone.notice)
        return self


def come_back(*phones):
    for each in phones:
        each.come_back()


def needs(night):
    """What is in Needs you, in words."""
    items = night.narrator.open("desk").page.css(".need")
    return [" ".join(each.text(separator=" ").split()) for each in items]
