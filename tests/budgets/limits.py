"""SQL statements, and bytes as sent with a cast of 60 or a table of eight.

The bytes have a little to spare, because another zlib or time zone gives slightly different ones.
"""

from typing import NamedTuple


class Limit(NamedTuple):
    statements: int
    statements_afresh: int  # with no row kept from earlier requests, as on PostgreSQL
    size: int


LIMITS = {
    "pair": Limit(8, 14, 300),
    "request a saved test": Limit(10, 16, 1_900),
    "update: a request": Limit(4, 6, 1_500),
    "pick": Limit(11, 15, 1_000),
    "update: a result": Limit(3, 4, 1_200),
    "update: the desk": Limit(8, 9, 1_500),
    "repeat a test": Limit(9, 16, 1_900),
    "pick a 10": Limit(9, 13, 1_900),
    "put a result away": Limit(8, 11, 2_400),
    "request a new test": Limit(9, 15, 1_500),
    "lend a hand": Limit(9, 13, 1_600),
    "update: a sealed hand": Limit(3, 5, 1_900),
    "request a contest": Limit(14, 21, 1_500),
    "accept a contest": Limit(17, 22, 1_900),
    "pick, settling a contest": Limit(17, 22, 1_000),
    "page: play": Limit(4, 5, 6_900),
    "page: sheet": Limit(2, 3, 2_800),
    "page: log": Limit(6, 7, 2_300),
    "page: log/cards": Limit(3, 4, 1_800),
    "page: narrator": Limit(4, 5, 1_700),
    "page: menu": Limit(4, 5, 2_400),
    "page: desk": Limit(11, 12, 5_300),
    "page: desk?search=kindred": Limit(12, 13, 5_300),
    "page: cast": Limit(4, 4, 2_900),
    "page: combat": Limit(7, 8, 4_500),
    "page: fairness": Limit(4, 4, 2_000),
    "page: settings": Limit(2, 2, 4_400),
    "page: print": Limit(8, 8, 3_100),
    "announce": Limit(13, 14, 300),
    "ace: call a draw": Limit(9, 10, 1_400),
    "ace update: a card": Limit(1, 1, 1_200),
    "ace: turn a card": Limit(7, 8, 1_600),
    "ace: close a draw": Limit(9, 10, 1_800),
    "ace page: table": Limit(1, 1, 3_500),
    "ace page: story": Limit(2, 2, 2_100),
    "ace page: ledger": Limit(2, 2, 1_800),
    "ace page: how-to-play": Limit(1, 1, 2_100),
    "ace page: the Director’s table": Limit(1, 1, 6_600),
}
