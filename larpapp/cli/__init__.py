"""The larpapp command. Each module in commands/ is one command, loaded only when it is used."""

import gc
import importlib
import io
import os
import pkgutil
import sys

import click

from larpapp.cli import commands
from larpapp.rules.refusal import Refusal


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        # A trailing underscore lets a module be named for a Python keyword.
        return sorted(each.name.rstrip("_") for each in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for each in pkgutil.iter_modules(commands.__path__):
            if each.name.rstrip("_") == cmd_name:
                found: click.Command = importlib.import_module(
                    f"{commands.__name__}.{each.name}"
                ).command
                return found
        return None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="larpapp", prog_name="larpapp")
def larpapp() -> None:
    """A field tool for live-action role-playing."""


def main() -> None:
    gc.set_threshold(100_000)  # importing makes no garbage, and looking for it slows every start
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # whatever the console's locale
    try:
        sys.exit(larpapp(prog_name="larpapp", standalone_mode=False))
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except Refusal as refusal:
        _fail(str(refusal), 1)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)
    except Exception as error:
        if os.environ.get("LARPAPP_TRACEBACK") == "1":
            raise
        from larpapp.store.faults import in_words  # late, because it loads SQLAlchemy

        _fail(in_words(error), 1)


def _fail(sentence: str, status: int) -> None:
    click.echo(sentence, err=True)
    sys.exit(status)
