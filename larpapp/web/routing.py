"""Routes that are quicker to set up."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from flask import Flask
from werkzeug.routing import Rule

Builder = Callable[..., tuple[str, str]]


class _LazyRule(Rule):
    """Werkzeug compiles two functions for each route at once, which is a tenth of a start."""

    def _compile_builder(self, append_unknown: bool = True) -> Builder:
        compiled = cache(partial(super()._compile_builder, append_unknown))

        def build(rule: Rule, /, **values: Any) -> tuple[str, str]:
            return compiled()(rule, **values)

        return build


def compile_routes_when_used(app: Flask) -> None:
    app.url_rule_class = _LazyRule
