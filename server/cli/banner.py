"""What the terminal says when the server starts, or cannot."""

from urllib.parse import urlsplit

from kems.engine.game import Language
from kems.server.laptop.addresses import host_path, join_path
from kems.server.laptop.network import only_this_computer_reaches
from kems.server.laptop.qr import qr_terminal
from kems.server.tables.tables import Tables

TEXT: dict[Language, dict[str, str]] = {
    "en": {
        "join": "Players scan the code, or open:",
        "host": "The table, with the host's controls (keep this link to yourself):",
        "offline": "This computer is on no network, so phones cannot reach it. "
        "Join a Wi-Fi or start a hotspot; the code on the table follows.",
        "alone": "Only this computer can open these links. For phones, start Kems without --host "
        "and --address.",
        "may_sleep": "Kems cannot keep this computer awake. If it sleeps by itself, switch that "
        "off for the evening.",
        "stop": "Ctrl-C stops the server. Everything is saved, and the links stay the same.",
        "newer": "A newer version of Kems has saved its data in {folder}, which is left "
        "untouched. Upgrade Kems, or give this version another folder with --data.",
        "running": "Kems is already running, in another window. Use that one, or stop it there. "
        "A second server needs another folder than {folder}, given with --data.",
        "port_busy": "port {port} is busy (already in use). Choose another with --port.",
        "ports_busy": "ports {first} to {last} are busy (already in use). Choose another with "
        "--port.",
        "cannot_listen": "cannot listen on {host}:{port}: {cause}",
    },
    "nb": {
        "join": "Spillerne skanner koden, eller åpner:",
        "host": "Bordet, med vertens knapper (hold denne lenken for deg selv):",
        "offline": "Denne maskinen er ikke på noe nettverk, så telefonene når den ikke. "
        "Koble til wifi eller start nettdeling; koden på bordet følger med.",
        "alone": "Bare denne maskinen kan åpne lenkene. Start Kems uten --host og --address for å "
        "spille med telefoner.",
        "may_sleep": "Kems får ikke holdt maskinen våken. Hvis den går i dvale av seg selv, slå "
        "av det for kvelden.",
        "stop": "Ctrl-C stopper serveren. Alt er lagret, og lenkene er de samme neste gang.",
        "newer": "En nyere versjon av Kems har lagret dataene sine i {folder}, og de er ikke rørt. "
        "Oppgrader Kems, eller gi denne versjonen en annen mappe med --data.",
        "running": "Kems kjører allerede, i et annet vindu. Bruk det, eller stopp Kems der. "
        "En server til trenger en annen mappe enn {folder}, gitt med --data.",
        "port_busy": "port {port} er opptatt. Velg en annen med --port.",
        "ports_busy": "portene {first} til {last} er opptatt. Velg en annen med --port.",
        "cannot_listen": "kan ikke lytte på {host}:{port}: {cause}",
    },
}


def banner(tables: Tables, local_origin: str, language: Language) -> str:
    text, origin = TEXT[language], tables.house.addresses.origin or local_origin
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
