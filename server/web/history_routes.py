"""Routes that read the group's history. Changes to it are actions, sent over the socket."""

from collections.abc import Callable
from typing import Any

from flask import Flask, Response, request

from kems.engine.game import Refusal
from kems.engine.party.group import PersonId
from kems.server import limits
from kems.server.groups import export
from kems.server.groups import history as past
from kems.server.net.connections import Connections
from kems.server.web.access import table
from kems.server.web.answers import NOT_KEPT, answer


def add_history_routes(
    app: Flask, connections: Connections, in_subprocess: Callable[..., Any]
) -> None:
    @app.get("/history/<code>")
    def history(code: str) -> Response:
        house, before = table().house, request.args.get("before", type=int)
        is_in_range = before is not None and abs(before) < limits.LARGEST_NUMBER
        return answer(
            past.history(house.stored_group, house.wall_s(), before if is_in_range else None)
        )

    @app.get("/history/<code>/<person_id>")
    def person(code: str, person_id: str) -> Response:
        stored_group = table().house.stored_group
        found = stored_group.group.people.get(PersonId(person_id))
        return answer(past.person_page(stored_group, found) if found else Refusal("no_such_player"))

    @app.get("/host/<code>/groups")
    def groups(code: str) -> Response:
        stored_group = table().house.stored_group
        return answer(
            past.hosts_view(stored_group, table().house.wastebasket.shown(stored_group.group.id))
        )

    @app.get("/host/<code>/results.csv")
    def results(code: str) -> Response:
        separator = ";" if request.args.get("separator") == ";" else ","
        csv = in_subprocess(
            export.csv_of_copy, table().house.stored_group.store.as_bytes(), separator
        )
        return Response(csv, mimetype="text/csv", headers=NOT_KEPT)
