"""Several processes that answer on one port."""

import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from flask import Flask

from larpapp.server.asgi import LiveApp
from larpapp.server.console import logging_through_a_queue
from larpapp.server.listen import Certificate, LiveServer, shorten_pauses
from larpapp.store.faults import in_words


def run_workers(
    count: int, make_app: Callable[[], Flask], listening: socket.socket, tls: Certificate | None
) -> None:
    """Until interrupted. A worker that dies is replaced."""
    context = multiprocessing.get_context("spawn")  # a fork would share database connections
    workers: list[BaseProcess] = []
    try:
        while True:
            workers = [worker for worker in workers if worker.is_alive()]
            while len(workers) < count:
                worker = context.Process(target=_work, args=(make_app, listening, tls))
                worker.start()
                workers.append(worker)
            wait([worker.sentinel for worker in workers])
            time.sleep(1)  # or one that cannot start would be restarted flat out
    finally:
        for each in workers:
            each.terminate()
        for each in workers:
            each.join(5)
            each.kill()


def _work(make_app: Callable[[], Flask], listening: socket.socket, tls: Certificate | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which ends this
    try:
        with logging_through_a_queue():
            app = make_app()
            shorten_pauses()
            LiveServer(LiveApp(app), tls).run([listening])
    except Exception as error:
        sys.exit(in_words(error))
