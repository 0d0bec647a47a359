"""What a server that has started says in its window, and opening the host's page."""

import io
import threading
import webbrowser

import click
import qrcode

from larpapp.screens.checkup import Verdict, check_paper
from larpapp.server.console import turn_on_colours
from larpapp.store import site
from larpapp.web.qr import SIGN_IN_PATH, is_loopback


def announce(folder: str, remarks: list[str]) -> None:
    address = site.read(site.SERVED_ADDRESS)
    code, picture = qrcode.QRCode(), io.StringIO()
    code.add_data(_host_link(address))
    code.print_ascii(picture)
    turn_on_colours()
    # Black on white whatever the terminal's colours, or cameras may not read it.
    for row in picture.getvalue().splitlines():
        click.secho(row, fg="black", bg="bright_white")
    click.echo(f"Address for phones: {address}")
    click.echo(f"Host link (keep it to yourself): {_host_link(address)}")
    click.echo(f"Data folder: {folder}")
    for remark in filter(None, remarks):
        click.echo(remark)
    if (paper := check_paper(address)).verdict is Verdict.FIX:
        click.echo(paper.sentence)
    if is_loopback(address):
        click.echo("Only this machine can reach that address; phones cannot.")
    click.echo("Scan or open the host link, and leave this window open. Ctrl-C stops the server.")


def open_hosts_page() -> threading.Thread:
    """In a thread, because some browsers do not return until they are closed."""
    link = _host_link(site.read(site.OWN_ADDRESS) or site.read(site.SERVED_ADDRESS)) + "?opened"
    opening = threading.Thread(target=webbrowser.open, args=(link,), daemon=True)
    opening.start()
    return opening


def _host_link(address: str) -> str:
    return address + SIGN_IN_PATH + site.read(site.HOST_CODE)
