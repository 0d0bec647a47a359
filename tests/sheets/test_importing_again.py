"""Choices made in the preview, and importing only what has changed in the file."""

import json
from dataclasses import replace

import pytest

from larpapp.rules.seattle.sheet import SavedTest, Sheet
from larpapp.sheets import Choices, Taken, Use, plan_import, write_cast

ROSTER = "Name,Wits,Stamina,Occult,Health,Merits,Saved tests,XP\nMara,3,2,,7,Haven 2,,12\n"
LISTEN = SavedTest("Listen", ("Wits", "Composure"))


class Game:
    """Stores what a plan gives, as the app does."""

    def __init__(self, file=ROSTER):
        self.sheets, self.baselines, self.experience = {}, {}, {}
        self.save(file)

    def by_name(self, held):
        return {self.sheets[seat].name: value for seat, value in held.items()}

    @property
    def standing(self):
        ids = self.by_name({seat: seat for seat in self.sheets})
        return {"ids": ids, "experience": self.by_name(self.experience)}

    def export(self):
        return write_cast(self.sheets.values(), **self.standing).decode("utf-8-sig")

    def plan(self, file, **more):
        more |= {"baselines": self.by_name(self.baselines), **self.standing}
        return plan_import(file.encode(), sheets=self.sheets.values(), **more)

    def save(self, file, **more):
        plan = self.plan(file, **more)
        plan.require_no_problems()
        for sheet in plan.cast.characters:
            seat = self.standing["ids"].get(sheet.name, f"seat {len(self.sheets)}")
            self.sheets[seat] = sheet
            self.baselines[seat] = json.loads(json.dumps(plan.baselines[sheet.name]))
            if sheet.name in plan.cast.experience:
                self.experience[seat] = plan.cast.experience[sheet.name]
        return plan

    @property
    def mara(self):
        return self.sheets["seat 0"]

    def edit(self, **changed):
        dots = {name: changed.pop(name) for name in [*changed] if name in self.mara.attributes}
        self.sheets["seat 0"] = replace(
            self.mara, attributes=self.mara.attributes | dots, **changed
        )


def played(game):
    game.edit(name="Marisol", Stamina=3, skills={"Occult": 1}, merits={}, saved_tests=(LISTEN,))
    game.experience["seat 0"] = 4
    return game


def test_what_changed_only_in_the_app_stays():
    game = played(Game())
    before = game.mara
    for _ in range(2):
        plan = game.save(ROSTER)
        assert (plan.summary, plan.absent, plan.cast.experience) == ("1 unchanged", [], {})
    plan = game.save(ROSTER.replace("Mara,3", "Mara,4"))
    assert [each.changes for each in plan.changed] == [["Wits 3 → 4"]]
    assert game.mara == replace(before, attributes=before.attributes | {"Wits": 4})


def test_what_changed_only_in_the_file_is_applied():
    plan = Game().save(ROSTER.replace("7,Haven 2,,12", "9,Herd 1,,15"))
    assert plan.changed[0].changes == [
        *("Haven 2 removed", "Herd 1 added", "Health set to 9", "Experience 12 → 15")
    ]


@pytest.mark.parametrize("takes_the_file", [False, True])
def test_a_clash_is_listed_and_settled_once(takes_the_file):
    game, file = played(Game()), ROSTER.replace("3,2,,", "3,2,2,")
    (clash,) = game.plan(file).entries[0].clashes
    assert (clash.what, clash.in_file, clash.in_app) == ("Occult", "2", "1")
    game.save(file, from_file=[clash.id] * takes_the_file)
    assert game.mara.skills == {"Occult": 2 if takes_the_file else 1}
    assert game.plan(file).entries[0].clashes == []


def test_a_file_about_something_else_does_not_make_the_first_one_news():
    game = played(Game())
    game.save("Name,Strength\nMara,3\n")
    assert game.mara.attributes["Strength"] == 3
    assert game.plan(ROSTER).summary == "1 unchanged"


def test_a_file_that_has_caught_up_may_give_the_old_name_to_someone_new():
    plan = played(Game()).plan("Name,Wits\nMarisol,3\nMara,2\n")
    assert [each.before and each.before.name for each in plan.entries] == ["Marisol", None]


def test_any_export_imports_as_no_change_whatever_came_after_it():
    game = Game()
    exports = [game.export(), played(game).export()]
    game.save(ROSTER.replace("Mara,3", "Mara,4"))
    game.edit(Resolve=2, notes="Later")
    for file in (*exports, game.export(), *exports, ROSTER.replace("Mara,3", "Mara,4")):
        plan = game.save(file)
        assert (plan.summary, plan.entries[0].clashes) == ("1 unchanged", [])


def test_an_edit_to_an_old_export_is_applied_once():
    game = Game()
    file = game.export().replace("Mara,,,", "Mara,,Daeva,")
    assert played(game).save(file).changed[0].changes == ["clan none → Daeva"]
    game.edit(clan="")
    assert game.plan(file).summary == "1 unchanged"


def test_a_copied_row_of_an_export_is_a_new_character():
    game = Game()
    file = game.export()
    file += file.splitlines()[1].replace("Mara", "Ines")
    assert game.plan(file).summary == "1 new, 1 unchanged"


def test_without_a_baseline_the_file_wins_but_saved_tests_stay():
    mara = Sheet("Mara", skills={"Occult": 1}, saved_tests=(LISTEN,))
    (after,) = plan_import(ROSTER.encode(), sheets=[mara]).cast.characters
    assert (after.skills, after.saved_tests) == ({}, (LISTEN,))


def test_names_that_only_look_different_are_one_character():
    (problem,) = plan_import("Name,Wits\nZoë Marsh,2\nZoe Marsh,3\n".encode()).cast.problems
    assert problem.message.startswith("Zoe Marsh is also at row 2, as Zoë Marsh;")
    plan = plan_import(b"Name,Wits\nzoe marsh,3\n", sheets=[Sheet("Zoë Marsh")])
    assert [each.after.name for each in plan.changed] == ["Zoë Marsh"]


def test_a_name_is_given_corrected_matched_or_dropped():
    file = b"Name,Wits\n,2\nBo,lots\nMara Blackwood,4\nAnn,1\nAnn,2\n"
    keys = [each.key for each in plan_import(file).entries]
    names = dict(zip(keys, ["Ines", None, "mara", "Ann", "Anna"], strict=True))
    choices = Choices.from_json(json.loads(json.dumps(Choices(names=names).to_json())))
    plan = plan_import(file, sheets=[Sheet("Mara")], choices=choices)
    assert plan.cast.problems == []
    assert [each.name for each in plan.new] == ["Ines", "Ann", "Anna"]
    assert [each.after.name for each in plan.changed] == ["Mara"]
    assert plan_import(b"Name,Wits\n,5\n", choices=choices).cast.problems


@pytest.mark.parametrize(
    "file", ["Name,Wits,Lore\nMara,3,2", "Mara\nWits 3\nLore: 2", "Mara\nSkills: Brawl 0, Lore 2"]
)
@pytest.mark.parametrize(
    ("taken", "part", "value"),
    [
        (Taken(Use.TRAIT, "Occult"), "skills", {"Occult": 2}),
        (Taken(Use.MERIT), "merits", {"Lore": 2}),
        (Taken(Use.DISCIPLINE, "Old Lore"), "disciplines", {"Old Lore": 2}),
        (Taken(Use.PUBLIC), "fields", {"Lore": "2"}),
        (Taken(Use.STAFF), "staff_fields", {"Lore": "2"}),
        (Taken(Use.NOTHING), "staff_fields", {}),
    ],
)
def test_a_column_or_label_is_what_a_person_says(file, taken, part, value):
    (column,) = plan_import(file.encode()).cast.columns
    assert (column.label, column.samples) == ("Lore", ("2",))
    choices = Choices.from_json(json.loads(json.dumps(Choices({column.key: taken}).to_json())))
    cast = plan_import(file.encode(), choices=choices).cast
    assert (getattr(cast.characters[0], part), cast.losses) == (value, [])
    assert [(each.key, each.taken.use) for each in cast.columns] == [(column.key, taken.use)]


def test_unknown_and_doubtful_columns_are_staff_only_and_others_go_to_their_places():
    plan = plan_import(
        b"Name,Wits,Anim,Exp,Status,City Status,Notes (ST),XP (spent),Weapon,Armor,Comments\n"
        b"Mara,3,2,4,Active,2,A spy,30,Knife 1L,Vest 1/2,Hello\n"
    )
    (mara,) = plan.new
    assert list(mara.staff_fields) == ["Anim", "Exp", "Status", "Notes (ST)", "XP (spent)"]
    assert (mara.skills, mara.notes, mara.equipment) == ({}, "Hello", {"Knife": 1, "Vest": 0})
    assert (plan.cast.status, plan.cast.experience, len(plan.cast.gear)) == ({"Mara": 2}, {}, 2)
    anim, *_, comments = plan.cast.columns
    assert (anim.likely, comments.taken) == (("Animal Ken", "Animalism"), Taken(Use.TRAIT, "Notes"))


def test_a_field_follows_a_change_of_mind():
    file = "Name,Wits,Sire\nMara,3,Petrov\n"
    game = Game(file)
    for use, public in ((Use.PUBLIC, True), (Use.STAFF, False), (Use.PUBLIC, True)):
        game.save(file, choices=Choices({"sire": Taken(use)}))
        assert ("Sire" in game.mara.fields, "Sire" in game.mara.staff_fields) == (
            public,
            not public,
        )
