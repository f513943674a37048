"""Who may use each route. A route that is not listed here is refused to everyone."""

from flask import abort, g, request

from kems.engine.powers import Power, Roles, has_power
from kems.server.net.connections import Connections
from kems.server.tables.messages import refused
from kems.server.tables.table import Table
from kems.server.web.answers import refusal

PUBLIC = ("page", "bare_code", "asset", "licences", "redeem_pass")
"""These routes need no power, so they are not checked."""

POWERS: dict[str, Power | None] = {
    "join_code": None,  # This QR code holds only the join link, whose code the asker already has.
    "wifi_code": "see_wifi",
    "history": "see_history",
    "person": "see_history",
    "phoneless": "use_key",
    "all_lists": "choose_list",
    "use_list": "choose_list",
    "one_list": "manage",
    "save_list": "manage",
    "delete_list": "manage",
    "words": "manage",
    "any_code": "manage",
    "make_pass": "manage",
    "show_pass": "manage",
    "end_pass": "manage",
    "groups": "manage",
    "results": "manage",
}


def check_access(connections: Connections) -> None:
    """Runs before every request. A route that waits and then changes something calls it again.

    The keys may have been replaced while the route waited.
    """
    if request.endpoint is None or request.endpoint in PUBLIC:
        return
    code = (request.view_args or {}).get("code", "")
    is_hosts = request.path.startswith("/host/")
    g.table, g.roles = _by_key(connections, code) if is_hosts else _by_screen(connections, code)
    power = POWERS.get(request.endpoint)
    if (
        g.table is None
        or request.endpoint not in POWERS
        or (power and not has_power(g.roles, power))
    ):
        abort(refusal(refused("not_allowed"), 403))


def table() -> Table:
    """The table that the request is about. It is set by `check_access`."""
    found: Table = g.table
    return found


def _by_key(connections: Connections, code: str) -> tuple[Table | None, Roles]:
    # Another site's page cannot send this header, because we never approve a CORS preflight.
    found = connections.tables.by_code.get(code)
    role = found and connections.tables.role_of(found, request.headers.get("X-Host-Key"))
    return (found, frozenset({role})) if role else (None, frozenset())


def _by_screen(connections: Connections, code: str) -> tuple[Table | None, Roles]:
    """An <img> cannot send the key's header, so a page may name its connected screen instead."""
    found, roles = _by_key(connections, code)
    if found:
        return found, roles
    if found := connections.tables.by_code.get(code):
        for screen in found.screens.values():
            if screen.device == request.args.get("screen"):
                return found, found.snapshot().roles(screen.caller)
    guessed = connections.find(code, request.remote_addr or "")
    if isinstance(guessed, str):
        abort(refusal(refused(guessed), 404 if guessed == "no_such_table" else 429))
    return guessed, frozenset()
