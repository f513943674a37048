"""The few shapes that a route's answer takes."""

import msgspec
from flask import Response

from kems.engine.game import Refusal
from kems.server.tables.messages import Reply

NOT_KEPT = {"Cache-Control": "no-store"}


def answer(value: object) -> Response:
    """Answer with JSON. None means success, and a refusal is sent as a `Reply` with no id."""
    if isinstance(value, Refusal):
        return refusal(value, 400 if value.code == "malformed" else 422)
    return _json(Reply(None) if value is None else value, 200)


def refusal(why: Refusal, status: int) -> Response:
    return _json(Reply(None, why), status)


def picture(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml", headers=NOT_KEPT)


def _json(value: object, status: int) -> Response:
    return Response(msgspec.json.encode(value), status, NOT_KEPT, mimetype="application/json")
