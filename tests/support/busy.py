"""Holding up a running server's queue, as a hall full of phones would."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

from larpapp.server import turns
from larpapp.server.asgi import LiveApp
from tests.support.processes import phone_at


@contextmanager
def held_up(port):
    """Nothing that takes turns is answered until the block ends."""
    has_turn, let_go = threading.Event(), threading.Event()
    in_a_thread = LiveApp._answer_in_a_thread

    async def hold(live, scope, *rest):
        if scope["path"] == "/hold":
            async with live._turns.taking_one(0):
                has_turn.set()
                await asyncio.to_thread(let_go.wait, 60)
        await in_a_thread(live, scope, *rest)

    with (
        patch.object(turns, "LONGEST_TURN", 60),
        patch.object(LiveApp, "_answer_in_a_thread", hold),
        ThreadPoolExecutor(1) as pool,
    ):
        pool.submit(phone_at(port).open, "/hold")
        try:
            assert has_turn.wait(60)
            yield
        finally:
            let_go.set()
