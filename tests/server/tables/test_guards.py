"""Limits, secrets, addresses, and errors that stay at their own table."""

from random import Random

import msgspec
import pytest

from kems.engine.codenames import course
from kems.engine.games import GAMES
from kems.server import limits
from kems.server.laptop.network import Address
from tests.kit import junk
from tests.kit.virtual.driver import VirtualDriver


def bytes_sent(folder, monkeypatch, reshuffle):
    """Two turns of Codenames. The first four cards are alike in every key."""

    def draw_key(_seed, _number, starting):
        rest = ["assassin", *["red", "blue"] * 7, *["bystander"] * 6]
        Random(reshuffle).shuffle(rest)
        return (starting, starting, "bystander", "blue" if starting == "red" else "red", *rest)

    monkeypatch.setattr(course, "draw_key", draw_key)
    evening = VirtualDriver(folder)
    world, sent = evening.world, {}
    tell = world.send

    def record(connection, event, message):
        device = world.table.screens.get(connection).device
        sent[device] = sent.get(device, b"") + msgspec.json.encode([world.now_ms, event, message])
        tell(connection, event, message)

    world.send = record
    evening.play_codenames()
    for card in (0, 1, 2):
        evening.uncover(card)
    evening.restart()
    evening.give_clue()
    evening.uncover(3)
    owners, state = world.table.sitting.party.owners, evening.state
    world.stop_server()
    roles = {d: state.seat_of(owners[d]).role if d in owners else "table" for d in sent}
    return {(roles[device], device): data for device, data in sent.items()}


def test_every_byte_to_the_guessers_and_the_table_is_the_same_under_another_key(
    tmp_path, monkeypatch
):
    one, other = (bytes_sent(tmp_path / name, monkeypatch, name) for name in ("one", "other"))
    same = sorted((screen[0], one[screen] == other[screen]) for screen in one)
    assert same == [*[("guesser", True)] * 2, *[("spymaster", False)] * 2, ("table", True)]


def test_too_many_asks_are_refused_and_a_flood_is_cut_off(evening):
    bo = evening.phones[1]
    ids = [bo.ask("kems", "start") for _ in range(60)]
    assert evening.reply_to(bo, ids[-1]).refusal.code == "too_fast"
    for _ in range(600):
        bo.emit("beat", bo.take_beat())
    evening.world.run(10)
    assert (bo.bye, bo.connection) == ("flooding", None)


def test_a_table_full_of_watchers_turns_strangers_away_but_not_its_players(evening):
    evening.phones[0].disconnect()
    watchers = [evening.screen() for _ in range(limits.SCREENS_PER_TABLE - 3)]
    assert [watcher.bye for watcher in watchers[-2:]] == [None, "server_full"]
    evening.reconnect(evening.phones[0])
    evening.does(evening.phones[0], "kems", "start")


def test_a_connection_that_never_says_hello_is_closed(evening):
    mute = evening.world.open(lambda *_: None, "phone")
    evening.world.run(limits.HELLO_WITHIN_MS + 1_000)
    assert mute not in evening.world.listeners


@pytest.mark.parametrize("game", ["kems", "codenames"])
def test_in_live_play_junk_and_a_watchers_actions_change_nothing(evening, game):
    evening.play_kems() if game == "kems" else evening.play_codenames()
    watcher, rng = evening.screen(), Random(1)
    actions = [
        action
        for action in junk.ACTIONS
        if action[1] not in ("join", "ask_for_seat", "ask_to_show", "open_practice")
    ]
    state, party = evening.state, evening.world.table.sitting.party
    for ask_id in range(100, 250):
        watcher.emit("ask", junk.ask(rng, ask_id, actions))
        evening.host.emit(*junk.malformed(rng, ask_id))
        assert evening.reply_to(watcher, ask_id).refusal.code not in ("too_fast", "server_error")
        evening.world.run(50)
    assert evening.state is state and evening.world.table.sitting.party is party
    assert evening.tries(evening.host, "kems", "configure", settings={"x": 1}) == "malformed"


@pytest.mark.parametrize("game", ["kems", "codenames"])
def test_wild_actions_and_clocks_from_those_entitled_cause_no_error(evening, game, caplog):
    evening.play_kems() if game == "kems" else evening.play_codenames()
    rng, times = Random(2), (0, -1e13, 1e13, 0.5, 1e6)
    actions = [
        action
        for action in junk.ACTIONS
        if action[1] not in ("start_afresh", "remove", "new_links", "new_group")
    ]
    for ask_id in range(100, 1_100):
        now, mark, at, *echo = rng.choices(times, k=5)
        beat = {"now_ms": now, "mark_ms": mark, "echoes": [echo], "wakes": rng.randrange(2)}
        timing = {"beat": beat, "at_ms": at} if rng.random() < 0.2 else {}
        sender = rng.choice([evening.host, *evening.phones])
        sender.emit("ask", junk.ask(rng, ask_id, actions) | timing)
        evening.world.run(15)
    assert caplog.text == ""


def test_an_error_in_one_table_is_answered_and_leaves_the_rest(evening, monkeypatch, caplog):
    key = evening.host.key
    evening.play_kems()
    for method in ("apply", "expire"):
        monkeypatch.setattr(GAMES["kems"], method, lambda *_: 1 / 0)
    assert evening.tries(evening.phones[0], "kems", "pass") == "server_error"
    evening.world.run(30_000)
    practice = evening.reply_to(evening.host, evening.host.ask("party", "open_practice")).path
    evening.join("Eli", practice.removeprefix("/join/"))
    evening.does(evening.host, "party", "start_afresh")
    assert 0 < caplog.text.count("ZeroDivisionError") < 10
    assert key not in caplog.text and evening.phones[0].token not in caplog.text


def test_the_code_follows_the_network_and_the_hosts_choice(evening):
    def origin_with(*ips):
        evening.world.addresses = [Address(ip, "wlan0") for ip in ips]
        evening.world.run(4_500)
        return evening.host.view.party.origin

    assert origin_with() is None
    assert origin_with("10.0.0.5", "10.8.0.2") == "http://10.0.0.5:5367"
    assert evening.phones[0].view.device.controls.addresses == ()
    assert evening.tries(evening.host, "party", "choose_address", ip="x") == "no_such_address"
    evening.does(evening.host, "party", "choose_address", ip="10.8.0.2")
    evening.restart()
    assert evening.host.view.party.origin == "http://10.8.0.2:5367"
    assert origin_with("192.168.1.9") == "http://192.168.1.9:5367"
