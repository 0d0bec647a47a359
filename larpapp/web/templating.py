"""What templates may call."""

import secrets
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from flask import Flask, g, request, url_for
from jinja2 import FileSystemBytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup, escape

from larpapp.rules import codes, text
from larpapp.web import qr
from larpapp.web.access import viewer
from larpapp.web.assets import asset_url


class _CompiledTemplates(FileSystemBytecodeCache):
    """Compiling is most of a first page's time. A full disk only costs that time again."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def equip_templates(app: Flask) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    with suppress(OSError, RuntimeError):  # no safe temporary folder
        app.jinja_options["bytecode_cache"] = _CompiledTemplates(pattern="larpapp-%s.cache")
    app.jinja_env.globals.update(
        asset_url=asset_url,
        url_for=_url_for,
        own_seat_id=lambda: viewer().seat.id,
        new_key=lambda: secrets.token_urlsafe(12),
        qr_svg=qr.qr_svg,
        phones_address=qr.address_for_phones,
        sign_in_link=lambda code: qr.address_for_phones() + qr.SIGN_IN_PATH + code,
        join_link=lambda code: qr.address_for_phones() + qr.JOIN_PATH + code,
        pairing_link=lambda code: qr.address_for_phones() + qr.PAIRING_PATH + code,
    )
    app.jinja_env.filters.update(
        data_attributes=_data_attributes,
        spaced=codes.spaced,
        signed=text.signed,
        counted=text.counted,
        clock=lambda seconds: datetime.fromtimestamp(seconds, UTC).astimezone().strftime("%H:%M"),
        element_id=lambda words: f"e{zlib.crc32(words.encode()):x}",
    )


def _url_for(endpoint: str, **values: str | int) -> str:
    seated = g.get("viewer")
    return _built_url(request.script_root, seated and seated.seat.id, endpoint, **values)


@lru_cache(maxsize=1024)
def _built_url(_root: str, _own_seat_id: str | None, endpoint: str, **values: Any) -> str:
    """A test's screen names the same few addresses many times."""
    return url_for(endpoint, **values)


def _data_attributes(values: dict[str, object]) -> Markup:
    return Markup("".join(f' data-{name}="{escape(value)}"' for name, value in values.items()))
