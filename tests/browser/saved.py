"""A stacked deck with no hook in the product: a table is saved, and the server finds it there."""

import time
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from kems.engine.game import Actor, Member, Moment, Start
from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.engine.game.state import Absence
from kems.engine.games import GAMES
from kems.engine.kems.actions import Ready
from kems.engine.kems.cards import DECK, HAND_SIZE
from kems.engine.kems.game import KEMS
from kems.engine.kems.round_state import Happening
from kems.engine.kems.state import Settings
from kems.engine.party import decisions, roster
from kems.engine.party.actions import AddBots, Join
from kems.engine.party.snapshot import Caller
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.addresses import Addresses
from kems.server.store.store import Store
from kems.server.tables import saving, views
from kems.server.tables.house import House
from kems.server.tables.record import Record, device_of
from kems.server.tables.sitting import Sitting
from kems.server.tables.table import Table
from kems.server.words.library import Library
from tests.kit.browser.driver import token_of

CODE = "KMSX"
SEED = "55"  # any would do, but with this one four alike come early
NAMES = ("Ada", "Bo", "Cleo", "Dina")
"""Ada deals. She and Bo are one pair, and Cleo and Dina the other."""
TABLE = ["7H", "2C", "9D", "KS"]
THREE_SEVENS = ["7S", "7D", "7C", "QH"]
FOUR_FIVES = ["5S", "5H", "5D", "5C"]
STILL = {"sweep_after_s": None, "sweep_when_quiet": False}
HOST = Actor(None, leads=True, has_key=True)


def remembering(name):
    """A script that gives a browser this player's token."""
    return f"if (location.host) localStorage['kems.token'] = '\"{token_of(name)}\"'"


def phone_of(party, name, script="", **options):
    party.hand_over(name)
    page = party.visitor(script=f"{remembering(name)};{script}", **options)
    page.wait_for_selector("body[data-phase]")
    return page


def save_lobby(party, names=(), **settings):
    with _table(party) as table:
        _gather(table, names, bots=0, settings=Settings(**settings))


def save_round(party, awaited, hands=None, names=NAMES, bots=0, **settings):
    """Cards are out, and play starts once the `awaited` are here. It waits for nobody else.

    The first of them leads.
    Ada holds three sevens and Bo four fives, unless `hands` says otherwise.
    """
    with _table(party) as table:
        _gather(table, names, bots, Settings(**{**STILL, **settings}))
        state = KEMS.apply(table.state, HOST, Start(), Moment(0, 0)).state
        for player in state.match.players:
            ready = Ready(KEMS.view(state, player).own.sign_version)
            state = KEMS.apply(state, Actor(player), ready, Moment(0, 0)).state
        absences = tuple(
            Absence(player, -AWAY_PAUSE_MS, "overdue" if name in awaited else "excused")
            for player, name in enumerate(names, 1)
        )
        table.sitting.states["kems"] = replace(state, absences=absences)
        leader = names.index(awaited[0]) + 1 if awaited else 1
        table.sitting.party = replace(table.sitting.party, leader=leader)
        _stack(table, hands or {names[0]: THREE_SEVENS, names[1]: FOUR_FIVES})


@contextmanager
def _table(party):
    """The party's saved table, which is made if there is none, and saved again afterwards."""
    with Store(party.data) as store:
        book, addresses = StoredGroup.present(store, Random(0)), Addresses(0, list)
        house = House(book, Library(store), addresses, None, lambda: 0.0, time.time)
        if not saving.saved_records(store):
            saving.add_table(store, Record(CODE, token_of("table"), "en"))
            store.set_setting("host_key", token_of(CODE))
        [record] = saving.saved_records(store)
        states = {name: game.create(f"{name}/{SEED}", "en", None) for name, game in GAMES.items()}
        empty = Sitting("stacked", SEED, roster.Party("kems"), states=states)
        table = Table(record, saving.saved_sitting(book, record) or empty, house)
        yield table
        table.save()


def _gather(table, names, bots, settings):
    phones = [Caller(*[device_of(token_of(name))] * 2) for name in names]
    asks = [
        *zip(phones, map(Join, names), strict=True),
        *[(Caller("", "", "host"), AddBots())] * bots,
    ]
    for caller, action in asks:
        outcome = decisions.decide(table.snapshot(), caller, action)
        table.sitting.party = outcome.party
        table.house.stored_group.update_group(outcome.group or table.house.stored_group.group)
    members = tuple(Member(each.id, True, each.bot) for each in table.sitting.party.players)
    state = replace(table.state, settings=settings)
    table.sitting.states["kems"] = KEMS.seat(state, members, Moment(0, 0)).state


def _stack(table, hands):
    """The other seats get cards suit by suit, and so nothing alike."""
    state = table.sitting.states["kems"]
    stacked = {*TABLE, *(card for hand in hands.values() for card in hand)}
    rest = iter(sorted(set(DECK) - stacked, key=lambda card: card[::-1]))
    name_of = {each.id: each.name for each in views.party_view(table.scene()).players}
    names = [name_of[player] for player in state.match.players]
    dealt = [tuple(hands.get(name) or (next(rest) for _ in range(HAND_SIZE))) for name in names]
    four_since_ms = [0.0 if len({card[0] for card in hand}) == 1 else None for hand in dealt]
    slots = [replace(slot, card=card) for slot, card in zip(state.layout.slots, TABLE, strict=True)]
    fours = [Happening("four", 0.0, seat) for seat, ms in enumerate(four_since_ms) if ms == 0]
    table.sitting.states["kems"] = (
        state.with_round(replay=tuple(fours))
        .with_layout(slots=tuple(slots), cards_seen=tuple(TABLE))
        .with_round(
            dealer=0, hands=tuple(dealt), stock=(*rest,), four_since_ms=tuple(four_since_ms)
        )
    )
