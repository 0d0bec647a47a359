"""The manual names every command, option and setting, and its links lead somewhere."""

import re
from dataclasses import fields
from pathlib import Path

import click

from larpapp.cli import larpapp
from larpapp.rules.seattle.settings import Settings

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def test_every_command_and_option_is_documented():
    context = click.Context(larpapp)
    for name in larpapp.list_commands(context):
        assert f"`larpapp {name}" in MANUAL
        for option in larpapp.get_command(context, name).params:
            for flag in option.opts if isinstance(option, click.Option) else ():
                assert re.search(rf"{flag}\b", MANUAL), f"{name} {flag}"


def test_every_environment_variable_is_documented():
    sources = [*(ROOT / "larpapp").rglob("*.py"), *(ROOT / "tests/support").glob("*.py")]
    used = {
        name for path in sources for name in re.findall(r"LARPAPP_\w+", path.read_text("utf-8"))
    }
    assert used
    assert [name for name in used if name not in MANUAL] == []


def test_every_setting_of_a_game_is_documented():
    table = (ROOT / "docs/rules.md").read_text("utf-8").partition("## Settings")[2]
    assert [each.name for each in fields(Settings) if f"`{each.name}`" not in table] == []


def test_every_link_and_picture_in_the_manual_exists():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
