import threading

from larpapp.server import turns


def test_short_requests_do_not_overlap(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN", 60)
    queue, happened = turns.Turns(), []

    def second():
        with queue.taking_one():
            happened.append("second")

    with queue.taking_one():
        thread = threading.Thread(target=second)
        thread.start()
        thread.join(0.1)
        happened.append("first")
    thread.join()
    assert happened == ["first", "second"]


def test_nobody_waits_for_a_long_request_to_end():
    queue, happened = turns.Turns(), []
    with queue.taking_one():
        with queue.taking_one():
            happened.append("short")
        happened.append("long")
    assert happened == ["short", "long"]
