"""Running a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def finish(coroutine):
    """In a thread, because Playwright leaves a loop of its own running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
