"""What the terminal says when the server is up."""

from kems.engine.game import Language
from kems.server.addresses import host_path, join_path
from kems.server.qr import qr_terminal
from kems.server.tables import Tables

TEXT: dict[Language, dict[str, str]] = {
    "en": {
        "join": "Players scan the code, or open:",
        "host": "The table, with the host's controls (keep this link to yourself):",
        "other": "Another table:",
        "offline": "This computer is on no network, so phones cannot reach it. "
        "Join a Wi-Fi or start a hotspot; the code on the table follows.",
        "stop": "Ctrl-C stops the server. The party is saved, and goes on at the next start.",
    },
    "nb": {
        "join": "Spillerne skanner koden, eller åpner:",
        "host": "Bordet, med vertens knapper (hold denne lenken for deg selv):",
        "other": "Et bord til:",
        "offline": "Denne maskinen er ikke på noe nettverk, så telefonene når den ikke. "
        "Koble til wifi eller start nettdeling; koden på bordet følger med.",
        "stop": "Ctrl-C stopper serveren. Spillet lagres, og fortsetter ved neste start.",
    },
}


def banner(tables: Tables, local_origin: str, language: Language) -> str:
    text, origin = TEXT[language], tables.addresses.origin or local_origin
    first, *others = (table.record for table in tables.by_code.values())
    join_link = origin + join_path(first.code)
    lines = [
        qr_terminal(join_link) if tables.addresses.origin else text["offline"],
        text["join"],
        f"  {join_link}",
        text["host"],
        f"  {origin}{host_path(first.code, first.key)}",
    ]
    for other in others:
        lines += [text["other"], f"  {origin}{host_path(other.code, other.key)}"]
    return "\n".join(["", *lines, "", text["stop"]])
