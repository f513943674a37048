"""Routes about the tables: their QR codes, and passing on the controls."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response, abort, request

from kems.server.laptop.addresses import host_path, join_path, wifi_text
from kems.server.laptop.qr import qr_svg
from kems.server.net.connections import Connections
from kems.server.tables.messages import Reply, refused
from kems.server.web.access import table
from kems.server.web.answers import answer, picture, refusal

LONGEST_QR_TEXT = 300


def add_table_routes(
    app: Flask, connections: Connections, in_subprocess: Callable[..., Any]
) -> None:
    all_tables, addresses = connections.tables, connections.tables.house.addresses

    @app.get("/qr/<string(maxlength=16):code>.svg")
    def join_code(code: str) -> Response:
        return picture(qr_svg((addresses.origin or abort(404)) + join_path(table().record.code)))

    @app.get("/qr/<string(maxlength=16):code>/wifi.svg")
    def wifi_code(code: str) -> Response:
        wifi = None if table().house.practice_for else addresses.wifi
        return picture(qr_svg(wifi_text(wifi or abort(404))))

    @app.post("/host/<code>/qr")
    def any_code(code: str) -> Response:
        text = request.get_data(as_text=True)
        if len(text) > LONGEST_QR_TEXT:
            return refusal(refused("too_large"), 413)
        return picture(in_subprocess(qr_svg, text))

    @app.get("/host/<code>/phoneless")
    def phoneless(code: str) -> Response:
        view_of = table().game.phoneless_view
        return answer((view_of and view_of(table().state)) or refused("not_now"))

    @app.post("/host/<code>/pass")
    def make_pass(code: str) -> Response:
        key = all_tables.host_key if request.args.get("for") == "host" else table().record.key
        return answer(connections.passes.make(host_path(code, key)))

    @app.post("/host/<code>/pass/shown")
    def show_pass(code: str) -> Response:
        works = connections.passes.is_still_shown(request.get_data(as_text=True))
        return answer(None if works else refused("no_such_pass"))

    @app.post("/host/<code>/pass/end")
    def end_pass(code: str) -> Response:
        connections.passes.end(request.get_data(as_text=True))
        return answer(None)

    @app.post("/pass")
    def redeem_pass() -> Response:
        path = connections.redeem(request.get_data(as_text=True), request.remote_addr or "")
        return answer(Reply(None, path=path) if isinstance(path, str) else path)
