import json

import click

from larpapp.cli import options
from larpapp.rules import text
from larpapp.rules.seattle.chart import DEFAULT_CHART, held, read_chart
from larpapp.rules.seattle.draw import Reading, Result, odds


@click.command("odds", context_settings={"ignore_unknown_options": True})  # for a pool below 0
@click.argument("pool")
@click.option("--chart", default=DEFAULT_CHART, show_default=True, help="An evenly stepped ladder.")
@options.as_json
def command(pool: str, chart: str, as_json: bool) -> None:
    """Print the exact odds of a pool, 10 Again included."""
    size = text.number(pool, "The pool", -999, 999)
    chances = odds(size, Reading(read_chart(chart).written))
    for warning in read_chart(chart).warnings():
        click.echo(warning, err=True)
    if as_json:
        click.echo(
            json.dumps({"pool": size, "botch": chances.botch, "successes": chances.successes})
        )
        return
    read_at = f" (read at {held(size)})" if held(size) != size else ""
    click.echo(f"Pool {size}{read_at} on the chart {read_chart(chart).written}")
    for count, chance in chances.successes.items():
        if count == 0:
            click.echo(f"{'Botch':>13}  {chances.botch:7.2%}")
            chance -= chances.botch
        if count == 0 or chance >= 0.00005:
            click.echo(f"{Result(count).words:>13}  {abs(chance):7.2%}")
