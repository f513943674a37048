"""The `kems` command."""

import argparse
import errno
import io
import logging
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from colorama import just_fix_windows_console

from kems.engine.game import Language
from kems.server.cli import results, words
from kems.server.cli.arguments import DEFAULT_PORT, read_arguments, terminal_language
from kems.server.cli.banner import banner
from kems.server.cli.language import sentences, worded
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.addresses import Addresses, host_path
from kems.server.laptop.awake import Awake
from kems.server.laptop.network import Address, lan_addresses, scan
from kems.server.laptop.subprocesses import Watch
from kems.server.net import runtime
from kems.server.net.connections import Connections
from kems.server.net.sockets import Sockets
from kems.server.store.files import NewerFile
from kems.server.store.store import FolderInUse, Store
from kems.server.tables.house import House
from kems.server.tables.tables import REST_AFTER_ERROR_MS, Tables
from kems.server.web.app import make_app
from kems.server.words.library import Library

PORTS_TRIED = 50
SCAN_EVERY_S = 3.0
EVERYWHERE = ("0.0.0.0", "::", "")


class CannotStart(Exception):
    pass


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Without this, the classic Windows console prints the QR code's colour codes as text.
    just_fix_windows_console()
    language = terminal_language()
    options = read_arguments(language)
    if options.command == "words":
        return words.run(options, language)
    logging.basicConfig(format="kems: %(message)s")
    try:
        if options.command == "results":
            return results.run(options, language)
        with suppress(KeyboardInterrupt), Store(options.data) as store:
            _serve(options, store, language)
    except NewerFile:
        problem = sentences(language)["newer"].format(folder=options.data)
    except FolderInUse:
        problem = sentences(language)["running"].format(folder=options.data)
    except CannotStart as error:
        problem = str(error)
    else:
        return 0
    print(f"kems: {problem}", file=sys.stderr)
    return 1


def _serve(options: argparse.Namespace, store: Store, language: Language) -> None:
    listener = _listen(options.host, options.port, store.setting("port"), language)
    sockets, alarm = Sockets(runtime.ASYNC_MODE), runtime.Alarm()
    addresses = Addresses(listener.port, _addresses(options))
    stored_group, awake = StoredGroup.present(store, SystemRandom()), Awake()
    house = House(stored_group, Library(store), addresses, sockets, runtime.now_ms, time.time)
    tables = Tables(
        house,
        language,
        wake_by=alarm.ring_by,
        language_is_a_guess=not options.lang,
        awake=awake,
    )
    if options.port is None:
        store.set_setting("port", str(listener.port))
    tables.restore(options.fresh)
    connections = Connections(tables)
    app = make_app(connections, language, runtime.in_subprocess)
    sockets.attach(app, connections)

    local_origin, printed_for = f"http://localhost:{listener.port}", [""]

    def print_links() -> None:
        """Print the links at the start, and again whenever the host has made new ones."""
        if printed_for != [tables.host_key]:
            printed_for[0] = tables.host_key
            print(banner(tables, local_origin, language), flush=True)

    def ready() -> None:
        print_links()
        if not options.no_open:
            # A page opened through localhost keeps working when the network changes.
            origin = local_origin if options.host in EVERYWHERE else addresses.origin
            link = f"{origin}{host_path(tables.first.record.code, tables.host_key)}"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    unsaid = [sentences(language)["may_sleep"]]

    def tick() -> float:
        with tables.surviving("Error in the server's own loop"):
            while store.notices:
                print("kems:", worded(store.notices.pop(0), language), file=sys.stderr, flush=True)
            if awake.refused and unsaid:
                print("kems:", unsaid.pop(), file=sys.stderr, flush=True)
            print_links()
            return connections.tick()
        return runtime.now_ms() + REST_AFTER_ERROR_MS

    runtime.serve(listener, app, alarm, tick, ready)


def _addresses(options: argparse.Namespace) -> Callable[[], list[Address]]:
    fixed = options.address or (None if options.host in EVERYWHERE else options.host)
    if fixed:
        return lambda: [Address(fixed, "")]
    return Watch(scan, SCAN_EVERY_S, lan_addresses())


def _listen(
    host: str, asked: int | None, last_used: str | None, language: Language
) -> runtime.Listener:
    """The last port comes first, so that links from before a restart still work."""
    text = sentences(language)
    usual = [*range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED)]
    remembered = [int(last_used)] if last_used and last_used.isdecimal() else []
    for port in remembered + usual if asked is None else [asked]:
        try:
            return runtime.Listener(host, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE and (
                asked is not None or error.errno != errno.EACCES
            ):
                refusal = text["cannot_listen"].format(host=host, port=port, cause=error.strerror)
                raise CannotStart(refusal) from error
    busy = text["ports_busy" if asked is None else "port_busy"]
    raise CannotStart(busy.format(first=usual[0], last=usual[-1], port=asked))
