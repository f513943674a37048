"""The pages, their files, the QR codes, and the few requests too large for the socket."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from flask import Flask, Response, abort, redirect, request, send_from_directory
from werkzeug import Response as BaseResponse

from kems.engine.game import Language, Refusal
from kems.server import limits
from kems.server.laptop.addresses import join_path, wifi_text
from kems.server.laptop.qr import qr_svg
from kems.server.net.connections import Connections, holds_key
from kems.server.tables.messages import Reply, refused
from kems.server.tables.table import Table
from kems.server.tables.tables import CODE_LENGTH
from kems.server.web import uploads
from kems.server.words import library

STATIC = Path(__file__).parent.parent / "static"
YEAR_S = 365 * 24 * 60 * 60
LONGEST_QR_TEXT = 300
# Windows may map these to plain text.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(connections: Connections, language: Language, aside: Callable[..., Any]) -> Flask:
    """`aside` calls a function where it holds up no table."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES
    app.after_request(_protect)
    app.register_error_handler(413, lambda _: _refusal(refused("too_large"), 413))

    # One page for every code, real or not: the page itself tells of a wrong one.
    @app.get("/")
    @app.get("/host", strict_slashes=False)
    @app.get("/join", strict_slashes=False)
    @app.get("/join/<code>", strict_slashes=False)
    @app.get("/table", strict_slashes=False)
    @app.get("/table/<code>", strict_slashes=False)
    def page(code: str = "") -> Response:
        html = (STATIC / "index.html").read_text("utf-8").replace("{{lang}}", language)
        return Response(html, mimetype="text/html", headers={"Cache-Control": "no-cache"})

    @app.get(f"/<string(length={CODE_LENGTH}):code>", strict_slashes=False)
    def bare_code(code: str) -> BaseResponse:
        return (
            redirect(join_path(code.upper())) if code.isascii() and code.isalpha() else abort(404)
        )

    @app.get("/assets/<name>")
    def asset(name: str) -> Response:
        suffix = Path(name).suffix
        packed = suffix in TYPES and request.accept_encodings["gzip"] > 0
        response = send_from_directory(
            STATIC / "assets",
            f"{name}.gz" if packed else name,
            mimetype=TYPES.get(suffix) or mimetypes.guess_type(name)[0],
        )
        response.headers["Cache-Control"] = f"max-age={YEAR_S}, immutable"
        if suffix != ".mp4":  # Safari plays a video only in ranges
            del response.headers["Accept-Ranges"]
        if suffix in TYPES:
            response.headers["Vary"] = "Accept-Encoding"
        # A name holds its content's hash, and every byte counts towards the first load.
        for header in ("Content-Disposition", "ETag", "Last-Modified"):
            del response.headers[header]
        if packed:
            response.headers["Content-Encoding"] = "gzip"
        return response

    @app.get("/licences.txt")
    def licences() -> Response:
        return send_from_directory(STATIC, "licences.txt")

    @app.get("/qr/<string(maxlength=16):code>.svg")
    def join_code(code: str) -> Response:
        table, origin = _found_table(connections, code), connections.tables.addresses.origin
        return _svg(qr_svg((origin or abort(404)) + join_path(table.record.code)))

    @app.get("/qr/<string(maxlength=16):code>/wifi.svg")
    def wifi_code(code: str) -> Response:
        _found_table(connections, code)
        return _svg(qr_svg(wifi_text(connections.tables.addresses.wifi or abort(404))))

    @app.get("/host/<code>/tables")
    def tables(code: str) -> Response:
        hosted = connections.tables.hosted_from(_hosted_table(connections, code))
        return _json([table.summary() for table in hosted])

    @app.post("/host/<code>/close")
    def close(code: str) -> Response:
        connections.close_table(_hosted_table(connections, code))
        return _json(Reply(None))

    @app.post("/host/<code>/qr")
    def any_code(code: str) -> Response:
        _hosted_table(connections, code)
        text = request.get_data(as_text=True)
        if len(text) > LONGEST_QR_TEXT:
            return _refusal(refused("too_large"), 413)
        return _svg(aside(qr_svg, text))

    @app.post("/host/<code>/words")
    def words(code: str) -> Response:
        _hosted_table(connections, code)
        found = aside(uploads.words_in, request.get_data(), request.args.to_dict())
        if isinstance(found, Refusal):
            return _refusal(found, 422)
        return Response(found, mimetype="application/json")

    @app.get("/host/<code>/phoneless")
    def phoneless(code: str) -> Response:
        table = _hosted_table(connections, code)
        view = table.game.phoneless_view(table.state) if table.game.phoneless_view else None
        return _answer(view or refused("not_now"))

    _add_library(app, connections, aside)

    @app.post("/host/<code>/pause")
    def pause(code: str) -> Response:
        return _answer(_hosted_table(connections, code).pause())

    return app


def _add_library(app: Flask, connections: Connections, aside: Callable[..., Any]) -> None:
    lists = connections.tables.library

    @app.get("/host/<code>/lists")
    def all_lists(code: str) -> Response:
        return _answer(lists.summaries(_hosted_table(connections, code)))

    @app.get("/host/<code>/list")
    def one_list(code: str) -> Response:
        _hosted_table(connections, code)
        return _answer(lists.words(request.args.get("name", "")))

    @app.post("/host/<code>/list")
    def save_list(code: str) -> Response:
        _hosted_table(connections, code)
        body = request.get_data()
        is_small = len(body) <= limits.MESSAGE_BYTES
        order = library.checked(body) if is_small else aside(library.checked, body)
        if isinstance(order, Refusal):
            return _answer(order)
        return _answer(lists.save(order, _hosted_table(connections, code)))

    @app.post("/host/<code>/list/use")
    def use_list(code: str) -> Response:
        table = _hosted_table(connections, code)
        try:
            order = msgspec.convert(request.args.to_dict(), library.UseList)
        except msgspec.ValidationError:
            return _answer(refused("malformed"))
        return _answer(lists.use(order, table))

    @app.post("/host/<code>/list/delete")
    def delete_list(code: str) -> Response:
        _hosted_table(connections, code)
        lists.delete(request.args.get("name", ""))
        return _answer(None)


def _answer(value: object) -> Response:
    if isinstance(value, Refusal):
        return _refusal(value, 400 if value.code == "malformed" else 422)
    response = _json(Reply(None) if value is None else value)
    response.headers["Cache-Control"] = "no-store"
    return response


def _found_table(connections: Connections, code: str) -> Table:
    table = connections.find(code, request.remote_addr or "")
    if isinstance(table, str):
        abort(_refusal(refused(table), 404 if table == "no_such_table" else 429))
    return table


def _hosted_table(connections: Connections, code: str) -> Table:
    # Another site's page cannot send this header: no preflight is ever answered.
    table = connections.tables.by_code.get(code)
    return table if table and holds_key(table, request.headers.get("X-Host-Key")) else _forbid()


def _forbid() -> NoReturn:
    abort(_refusal(refused("not_allowed"), 403))


def _json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _refusal(refusal: Refusal, status: int) -> Response:
    return _json(Reply(None, refusal), status)


def _svg(svg: str) -> Response:
    return Response(svg, mimetype="image/svg+xml", headers={"Cache-Control": "no-store"})


def _protect(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    if request.endpoint == "asset" and response.mimetype not in ("text/html", TYPES[".svg"]):
        return response  # the policies below bind only documents
    # Safari 15 does not count a page's own WebSocket as 'self'.
    own_socket = f"ws://{request.host}" if request.host else ""
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' blob:; media-src 'self'; connect-src 'self' {own_socket}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
    response.headers["Referrer-Policy"] = "same-origin"
    return response
