"""SQL statements, and bytes as sent with a cast of 60 or a table of eight.

The bytes have a tenth to spare, because random ids and seals compress differently each time.
"""

from tests.budgets.meter import Cost

LIMITS = {
    "pair": Cost(20, 200),
    "request a saved test": Cost(28, 1_900),
    "update: a request": Cost(12, 2_200),
    "pick": Cost(21, 1_000),
    "update: a result": Cost(10, 2_000),
    "update: the desk": Cost(22, 1_600),
    "repeat a test": Cost(26, 1_900),
    "pick a 10": Cost(14, 1_900),
    "put a result away": Cost(17, 1_700),
    "request a new test": Cost(25, 1_500),
    "lend a hand": Cost(17, 1_600),
    "update: a sealed hand": Cost(6, 1_900),
    "request a contest": Cost(29, 1_500),
    "accept a contest": Cost(23, 1_900),
    "pick, settling a contest": Cost(26, 1_000),
    "page: play": Cost(9, 6_200),
    "page: sheet": Cost(5, 2_900),
    "page: log": Cost(8, 2_500),
    "page: log/cards": Cost(5, 1_800),
    "page: narrator": Cost(6, 1_700),
    "page: menu": Cost(6, 2_500),
    "page: desk": Cost(25, 5_500),
    "page: desk?search=kindred": Cost(26, 5_600),
    "page: cast": Cost(5, 2_900),
    "page: combat": Cost(5, 2_700),
    "page: fairness": Cost(5, 2_100),
    "page: settings": Cost(3, 3_800),
    "page: print": Cost(9, 3_200),
    "announce": Cost(16, 300),
    "ace: call a draw": Cost(12, 2_800),
    "ace update: a card": Cost(2, 1_500),
    "ace: turn a card": Cost(10, 1_600),
    "ace: close a draw": Cost(12, 3_600),
    "ace page: table": Cost(2, 3_500),
    "ace page: story": Cost(3, 2_200),
    "ace page: ledger": Cost(3, 1_800),
    "ace page: how-to-play": Cost(2, 2_000),
    "ace page: the Director’s table": Cost(2, 6_900),
}
