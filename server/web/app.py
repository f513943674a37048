"""The web app: the page and its files, and the headers that protect them."""

import mimetypes
from collections.abc import Callable
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, redirect, request, send_from_directory
from werkzeug import Response as BaseResponse
from werkzeug.exceptions import NotFound

from kems.engine.game import Language
from kems.server import limits
from kems.server.laptop.addresses import join_path
from kems.server.net.connections import Connections
from kems.server.tables.messages import refused
from kems.server.tables.tables import CODE_LENGTH
from kems.server.web.access import check_access
from kems.server.web.answers import refusal
from kems.server.web.history_routes import add_history_routes
from kems.server.web.list_routes import add_list_routes
from kems.server.web.table_routes import add_table_routes

STATIC = Path(__file__).parent.parent / "static"
YEAR_S = 365 * 24 * 60 * 60
NEVER_TYPED = ("/assets/", "/host/", "/qr/", "/favicon")
# Windows may map these to plain text.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(
    connections: Connections, language: Language, in_subprocess: Callable[..., Any]
) -> Flask:
    """`in_subprocess` runs a function in another process, so that it blocks no table."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES
    app.before_request(lambda: check_access(connections))
    app.after_request(_protect)
    app.register_error_handler(413, lambda _: refusal(refused("too_large"), 413))
    app.register_error_handler(404, _ask_for_the_code)

    # Every code gets the same page, real or not. The page itself reports a wrong code.
    @app.get("/")
    @app.get("/host", strict_slashes=False)
    @app.get("/join", strict_slashes=False)
    @app.get("/join/<code>", strict_slashes=False)
    @app.get("/pass", strict_slashes=False)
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
        # A file's name holds the hash of its content, so a browser may keep it for good.
        response.headers["Cache-Control"] = f"max-age={YEAR_S}, immutable"
        if suffix in TYPES:
            response.headers["Vary"] = "Accept-Encoding"
        if packed:
            response.headers["Content-Encoding"] = "gzip"
        return response

    @app.get("/licences.txt")
    def licences() -> Response:
        return send_from_directory(STATIC, "licences.txt")

    for add_routes in (add_table_routes, add_list_routes, add_history_routes):
        add_routes(app, connections, in_subprocess)
    return app


def _ask_for_the_code(missing: NotFound) -> BaseResponse | NotFound:
    """Lead a mistyped address to the first page. What programs ask for stays missing."""
    is_typed = request.method == "GET" and not request.path.startswith(NEVER_TYPED)
    return redirect("/") if is_typed else missing


def _protect(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # Safari 15 does not count a page's own WebSocket as 'self'.
    own_socket = f"ws://{request.host}" if request.host else ""
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        f"img-src 'self' blob:; media-src 'self'; connect-src 'self' {own_socket}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
    )
    response.headers["Referrer-Policy"] = "same-origin"
    return response
