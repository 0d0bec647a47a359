"""One phone fills in every form of a page while the rest of the room changes what is on offer.

What a label means is learnt from the server's own pages, so the phone's page cannot vouch for
itself. Forms are stopped on their way out, so that erasing a player can be tried like any other.
"""

from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.support.field import until
from tests.support.phone import name_of
from tests.support.touch import catch_up, visit

_CHOICES = "input[type=radio], input[type=checkbox], option, button[name]"
_TEXT_BOXES = "textarea, input:not([type])"
_READ = """each => {
  const label = each.matches("input") ? each.closest("label") : each;
  const walker = label && document.createTreeWalker(label, NodeFilter.SHOW_TEXT), parts = [];
  while (walker?.nextNode()) parts.push(walker.currentNode.data);
  const words = each.getAttribute("aria-label") ?? parts.join(" ").trim().split(/\\s+/).join(" ");
  return [(each.closest("select") ?? each).name, words];
}"""
_CHOSEN = f"form => [...form.querySelectorAll(':checked:enabled')].map({_READ})"
# With every menu open, the dock covers the middle of the page.
_BRING_INTO_REACH = """each => {
  const isDocked = Boolean(each.closest(".dock"));
  for (const menu of document.querySelectorAll(".dock details")) menu.open = isDocked;
  each.scrollIntoView({block: "center"});
}"""
_OPEN_THE_DOCK = "document.querySelectorAll('.dock details').forEach((menu) => menu.open = true)"
_STOPPED = '<div data-update data-notice="Stopped." data-now="0" data-release="{}"></div>'


class Filler:
    def __init__(self, site, page, name, mode, chance):
        self.site, self.page, self.name, self.mode, self.chance = site, page, name, mode, chance
        self.reader = site.signed_in(name, mode)
        self.sent, self.checked = [], set()
        page.route("**/s/**", self._stop_moves)

    def _stop_moves(self, route):
        if "hx-request" not in route.request.headers:
            return route.continue_()
        self.sent.append(parse_qs(route.request.post_data, keep_blank_values=True))
        release = self.page.locator("body").get_attribute("data-release")
        return route.fulfill(status=409, body=_STOPPED.format(release))

    def fill_page(self, path, disturb):
        page = visit(self.page, path)
        if path == "play":
            page.get_by_role("button", name="New test").tap()
        ids = self._forms()
        typed = {each: self._fill(each) for each in ids}
        chosen = {each: self._form(each).evaluate(_CHOSEN) for each in ids}
        disturb()
        catch_up(page, self.site, self.name, self.mode)
        said = page.locator("#notice").text_content() + page.locator("#strays").text_content()
        offered = self._meanings(path)
        for each in ids:
            if each not in self._forms():
                assert all(text in said for text in typed[each]), "typed text vanished"
                continue
            self._check_choices_held(each, chosen[each], offered[each], said)
            self._choose(each, most=2)
            self._send(each, typed[each], offered[each])

    def _form(self, form_id):
        return self.page.locator(f"form#{form_id}")

    def _forms(self):
        """Those in sight that have something to fill in or choose, once every menu is open."""
        return self.page.evaluate(
            """selector => {
              for (const menu of document.querySelectorAll("details")) menu.open = true;
              return [...document.querySelectorAll("form[hx-post]:not([data-counter])")]
                .filter((form) => [...form.querySelectorAll(selector)].some((e) => e.offsetParent))
                .map((form) => form.getAttribute("id"));
            }""",
            f"{_CHOICES}, select, {_TEXT_BOXES}",
        )

    def _fill(self, form_id):
        boxes = self._form(form_id).locator(_TEXT_BOXES).locator("visible=true").all()
        boxes = [each for each in boxes if each.get_attribute("name") not in ("cards", "code")]
        typed = []
        for box in self.chance.sample(boxes, min(2, len(boxes))):
            typed.append(f"w{self.chance.randrange(10**9)}")
            box.fill(typed[-1])
        self._choose(form_id, most=3)
        return typed

    def _choose(self, form_id, most):
        form = self._form(form_id)
        ticks = form.locator("input[type=radio], input[type=checkbox]").locator("visible=true")
        # No dots is the keyboard's choice, and is too small for a finger.
        ticks = ticks.and_(form.locator(":not(.tap-dots [value='0'])"))
        for _ in range(most):
            if on_offer := ticks.count():  # one choice may put others away
                self._tap(ticks.nth(self.chance.randrange(on_offer)))
        for each in form.locator("select").all()[: 3 * most]:
            if each.is_visible():
                each.select_option(index=self.chance.randrange(each.locator("option").count()))

    def _tap(self, control):
        control.evaluate(_BRING_INTO_REACH)
        control.tap()
        self.page.evaluate(_OPEN_THE_DOCK)

    def _meanings(self, path):
        """For each form, the values that the server gives each label of each field."""
        meanings = {}
        for form in self.reader.open(path).page.css("form[hx-post]"):
            found = meanings.setdefault(form.attributes["id"], {})
            for each in form.css(_CHOICES):
                field = each.parent if each.tag == "option" else each
                has_own_words = each.tag != "input" or "aria-label" in each.attributes
                words = name_of(each if has_own_words else each.parent)
                found[field.attributes.get("name"), words] = each.attributes.get("value") or ""
        return meanings

    def _check_choices_held(self, form_id, chosen, offered, said):
        now = self._form(form_id).evaluate(_CHOSEN)
        for name, words in chosen:
            if (name, words) in offered and [name, words] not in now:
                raise AssertionError(f"{name}: “{words}” was chosen, and now {now} is. {said}")

    def _send(self, form_id, typed, offered):
        form, before = self._form(form_id), len(self.sent)
        buttons = form.locator("button:not([type]):not(:disabled)").locator("visible=true")
        button = buttons.nth(self.chance.randrange(buttons.count()))
        labels = form.evaluate(_CHOSEN) + [each for each in [button.evaluate(_READ)] if each[0]]
        self._tap(button)
        until(self.page, lambda: len(self.sent) > before)
        expect(self.page.locator("[aria-busy]")).to_have_count(0)
        [sent] = self.sent[before:]
        for name in {name for name, _ in labels}:
            meant = [offered[name, words] for each, words in labels if each == name]
            assert sorted(sent[name]) == sorted(meant), f"the labels said {labels}"
        everything = [value for values in sent.values() for value in values]
        strays = self.page.locator("#strays").text_content()
        assert all(text in everything or text in strays for text in typed), "typed text vanished"
        self.checked.add(form.get_attribute("action").rpartition("/")[2])
