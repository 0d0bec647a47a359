import json
from collections.abc import Iterator
from pathlib import Path

import click

from larpapp.cli import options
from larpapp.rules.roles import Role
from larpapp.sheets import LARGEST_FILE, ImportPlan, plan_import


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True))
@options.game
@click.option("--dry-run", is_flag=True, help="Write nothing. With --game, say who would change.")
@click.option("--npcs", is_flag=True, help="Make the new characters NPCs.")
@click.option(
    "--encoding", default="", metavar="NAME", help="Such as cp1250, if the guess is wrong."
)
@options.as_json
@options.instance
def command(
    file: Path,
    game_name: str | None,
    dry_run: bool,
    npcs: bool,
    encoding: str,
    as_json: bool,
    instance: Path | None,
) -> None:
    """Read characters from CSV, TSV, .xlsx or stat blocks: all of them, or none."""
    with click.open_file(file, "rb") as opened:
        data = opened.read(LARGEST_FILE + 1)
    if dry_run and game_name is None:
        _report(plan_import(data, encoding=encoding), as_json=as_json)
        return
    # Loaded late, so that checking a file does not wait for the whole app.
    from larpapp.cli.games import find_game, open_data
    from larpapp.moves.seattle.importing import import_cast
    from larpapp.moves.transaction import run
    from larpapp.screens.seattle.importing import preview

    with open_data(instance):
        game = find_game(game_name, "seattle")
        plan = preview(game, data, encoding)
        if dry_run or plan.cast.problems:
            _report(plan, as_json=as_json)
            return
        role = Role.NPC if npcs else Role.PLAYER
        answer = run(lambda move: import_cast(move, plan, role), game_id=game.id)
        _report(plan, as_json=as_json, outcome=answer)


def _report(plan: ImportPlan, *, as_json: bool, outcome: str = "") -> None:
    if as_json:
        click.echo(json.dumps(plan.cast.to_json(), indent=1, ensure_ascii=False))
    else:
        click.echo("\n".join(_lines(plan)))
    plan.require_no_problems()
    if not as_json:
        click.echo(outcome or f"Dry run, nothing written: {plan.summary}.")


def _lines(plan: ImportPlan) -> Iterator[str]:
    yield from (f"New: {sheet.name}" for sheet in plan.new)
    yield from (f"Changed: {each.after.name}: {', '.join(each.changes)}" for each in plan.changed)
    yield from (f"Unchanged: {sheet.name}" for sheet in plan.unchanged)
    yield from (f"Remark, {where}: {message}" for where, message in plan.cast.remarks)
    yield from (f"Problem, {where}: {message}" for where, message in plan.cast.problems)
