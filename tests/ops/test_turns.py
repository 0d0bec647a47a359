import asyncio
from concurrent.futures import ThreadPoolExecutor

from larpapp.server import turns


def happenings(*requests):
    """Each request is a function of the queue and a list to note things in."""

    async def together():
        queue, happened = turns.Turns(), []
        async with asyncio.timeout(30):
            await asyncio.gather(*(request(queue, happened) for request in requests))
        return happened

    with ThreadPoolExecutor(1) as pool:  # Playwright may have a loop running in this thread
        return pool.submit(asyncio.run, together()).result()


def request(name, patience=0, after=0):
    async def make(queue, happened):
        await asyncio.sleep(after)
        async with queue.taking_one(patience):
            happened.append(name)

    return make


def holding(seconds):
    async def make(queue, happened):
        async with queue.taking_one(0):
            await asyncio.sleep(seconds)
            happened.append("held")

    return make


def test_short_requests_do_not_overlap(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN", 60)
    assert happenings(holding(0.05), request("second")) == ["held", "second"]


def test_nobody_waits_for_a_long_request_to_end():
    async def long(queue, happened):
        async with queue.taking_one(0):
            await request("short")(queue, happened)
            happened.append("long")

    assert happenings(long) == ["short", "long"]


def test_the_pressing_go_first():
    asked = request("errand", patience=60), request("tap", patience=30), request("news")
    assert happenings(*asked) == ["news", "tap", "errand"]


def test_a_request_that_has_used_up_its_patience_goes_before_later_ones(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN", 60)

    async def late(queue, happened):
        async with queue.taking_one(0):
            early = asyncio.create_task(request("desk", patience=0.01)(queue, happened))
            await asyncio.sleep(0.02)
            await asyncio.sleep(0.02)
        await asyncio.gather(early, request("tap")(queue, happened))

    assert happenings(late) == ["desk", "tap"]


def test_a_request_that_is_cancelled_at_any_moment_holds_nobody_up():
    async def cancel_at_each_moment(queue, happened):
        for steps in range(6):
            task = asyncio.create_task(holding(60)(queue, happened))
            for _ in range(steps):
                await asyncio.sleep(0)
            task.cancel()
            await request(steps)(queue, happened)

    assert happenings(cancel_at_each_moment) == list(range(6))


def test_requests_that_come_one_to_a_round_of_the_loop_are_let_in_but_not_for_ever():
    async def trickle(queue, happened):
        for _ in range(100):
            queue.note_arrival()
            happened.append("came")
            await asyncio.sleep(0)

    let_in_first = happenings(request("turn"), trickle).index("turn")
    assert turns.MOST_LET_IN_BETWEEN_TURNS <= let_in_first < 30
