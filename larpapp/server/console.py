"""The server's window, which must never hold up a phone."""

import asyncio
import logging
import queue
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import QueueHandler, QueueListener
from typing import Any


@contextmanager
def logging_through_a_queue() -> Iterator[None]:
    """On Windows, whoever prints is blocked for as long as text in the window is selected."""
    waiting: queue.SimpleQueue[logging.LogRecord] = queue.SimpleQueue()
    window = logging.StreamHandler()
    window.setFormatter(logging.Formatter("[%(asctime)s] %(message)s", "%Y-%m-%d %H:%M:%S"))
    sender, printer = QueueHandler(waiting), QueueListener(waiting, window)
    logging.root.addHandler(sender)
    printer.start()
    try:
        yield
    finally:
        logging.root.removeHandler(sender)
        printer.stop()


def report_unless_a_phone_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, the loop reports each reset connection with a traceback."""
    error = context.get("exception")
    has_left_while_connecting = getattr(error, "winerror", 0) == 64  # ERROR_NETNAME_DELETED
    if not (isinstance(error, ConnectionError) or has_left_while_connecting):
        loop.default_exception_handler(context)


def turn_on_colours() -> None:
    """Or the Windows 10 console shows their codes."""
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
