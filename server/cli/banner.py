"""What the terminal says when the server starts."""

from urllib.parse import urlsplit

from kems.engine.game import Language
from kems.server.cli.language import sentences
from kems.server.laptop.addresses import host_path, join_path
from kems.server.laptop.network import only_this_computer_reaches
from kems.server.laptop.qr import qr_terminal
from kems.server.tables.tables import Tables


def banner(tables: Tables, local_origin: str, language: Language) -> str:
    text, origin = sentences(language), tables.house.addresses.origin or local_origin
    first = tables.first.record
    join_link = origin + join_path(first.code)
    is_private = only_this_computer_reaches(urlsplit(origin).hostname or "")
    lines = [
        qr_terminal(join_link) if tables.house.addresses.origin else text["offline"],
        text["join"],
        f"  {join_link}",
        text["host"],
        f"  {origin}{host_path(first.code, tables.host_key)}",
    ]
    # Only --host or --address can give an address that phones cannot reach.
    if is_private and tables.house.addresses.origin:
        lines += ["", text["alone"]]
    return "\n".join(["", *lines, "", text["stop"]])
