"""Routes for the word lists, which are too large for the socket."""

from collections.abc import Callable
from typing import Any

import msgspec
from flask import Flask, Response, request

from kems.engine.game import Refusal
from kems.engine.party.actions import UseList
from kems.server import limits
from kems.server.net.connections import Connections
from kems.server.tables.messages import refused
from kems.server.web.access import check_access, table
from kems.server.web.answers import answer
from kems.server.words import library, reader


def add_list_routes(
    app: Flask, connections: Connections, in_subprocess: Callable[..., Any]
) -> None:
    tables, hosting, lists = (
        connections.tables,
        connections.hosting,
        connections.tables.house.library,
    )

    @app.post("/host/<code>/words")
    def words(code: str) -> Response:
        found = in_subprocess(reader.words_as_json, request.get_data(), request.args.to_dict())
        return answer(found if isinstance(found, Refusal) else msgspec.Raw(found))

    @app.get("/host/<code>/lists")
    def all_lists(code: str) -> Response:
        return answer([{"name": each.name, "count": each.count} for each in lists.summaries])

    @app.get("/host/<code>/list")
    def one_list(code: str) -> Response:
        return answer(lists.words(request.args.get("name", "")))

    @app.post("/host/<code>/list")
    def save_list(code: str) -> Response:
        # An edit carries both the old words and the new ones.
        request.max_content_length = 2 * limits.UPLOAD_BYTES
        body = request.get_data()
        is_small = len(body) <= limits.MESSAGE_BYTES
        order = library.checked(body) if is_small else in_subprocess(library.checked, body)
        check_access(connections)
        if isinstance(order, Refusal):
            return answer(order)
        order = lists.following_renames(order)
        if problem := lists.save(order):
            return answer(problem)
        problem = hosting.use_list(table(), UseList(order.name, order.use)) if order.use else None
        tables.hand_over_words(order)
        return answer(problem)

    @app.post("/host/<code>/list/use")
    def use_list(code: str) -> Response:
        try:
            order = msgspec.convert(request.args.to_dict(), UseList)
        except msgspec.ValidationError:
            return answer(refused("malformed"))
        problem = hosting.use_list(table(), order)
        tables.hand_over_words()
        return answer(problem)

    @app.post("/host/<code>/list/delete")
    def delete_list(code: str) -> Response:
        hosting.delete_list(request.args.get("name", ""))
        return answer(None)
