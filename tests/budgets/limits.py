"""SQL statements, and bytes as sent with a cast of 60 or a table of eight.

The bytes have a tenth to spare, because random ids and seals compress differently each time.
"""

from tests.budgets.meter import Cost

LIMITS = {
    "pair": Cost(14, 300),
    "request a saved test": Cost(16, 1_900),
    "update: a request": Cost(6, 1_500),
    "pick": Cost(15, 1_000),
    "update: a result": Cost(4, 1_200),
    "update: the desk": Cost(9, 1_500),
    "repeat a test": Cost(16, 1_900),
    "pick a 10": Cost(13, 1_900),
    "put a result away": Cost(11, 1_700),
    "request a new test": Cost(15, 1_500),
    "lend a hand": Cost(13, 1_600),
    "update: a sealed hand": Cost(5, 1_900),
    "request a contest": Cost(20, 1_500),
    "accept a contest": Cost(22, 1_900),
    "pick, settling a contest": Cost(22, 1_000),
    "page: play": Cost(5, 6_100),
    "page: sheet": Cost(3, 2_800),
    "page: log": Cost(7, 2_300),
    "page: log/cards": Cost(4, 1_800),
    "page: narrator": Cost(5, 1_700),
    "page: menu": Cost(5, 2_400),
    "page: desk": Cost(12, 5_300),
    "page: desk?search=kindred": Cost(13, 5_300),
    "page: cast": Cost(4, 2_900),
    "page: combat": Cost(8, 4_500),
    "page: fairness": Cost(4, 2_000),
    "page: settings": Cost(2, 3_800),
    "page: print": Cost(8, 3_100),
    "announce": Cost(14, 300),
    "ace: call a draw": Cost(10, 1_400),
    "ace update: a card": Cost(1, 1_200),
    "ace: turn a card": Cost(8, 1_600),
    "ace: close a draw": Cost(10, 1_800),
    "ace page: table": Cost(1, 3_500),
    "ace page: story": Cost(2, 2_100),
    "ace page: ledger": Cost(2, 1_800),
    "ace page: how-to-play": Cost(1, 2_100),
    "ace page: the Director’s table": Cost(1, 6_600),
}
