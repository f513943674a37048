"""The whole table in virtual time: accuracy, dishonest phones, sleep, and a stalled server."""

from math import inf, nan
from statistics import median

import pytest

from kems.engine.arbiter.link import CAP_MS
from tests.kit.handset import GUARD_MS
from tests.kit.races import heats
from tests.kit.races.conditions import Conditions, read_recording
from tests.kit.races.crowd import keep_busy, virtual_crowd
from tests.kit.races.naps import run_naps
from tests.kit.races.race import OURS
from tests.kit.races.virtual import virtual_arena
from tests.kit.virtual.driver import VirtualDriver


@pytest.mark.parametrize("profile", ["good", "mixed", "bad"])
def test_five_milliseconds_decide_every_take_and_call(profile):
    tally = heats.run_heats(heats.volleys, profile, 5, 100, "guard")
    assert tally.right[OURS] == 100 > tally.right["order of arrival"]


@pytest.mark.parametrize(("profile", "seed"), [("mixed", "tune0"), ("bad", "tune9")])
def test_jittery_clocks_stay_true_to_about_a_millisecond_all_through_a_long_party(profile, seed):
    """Reading beats late, or sending fewer pulses, saves processor time and shows only here."""
    assert heats.run_heats(heats.volleys, profile, 1.4, 500, seed).right[OURS] >= 495


def test_the_quicker_reaction_wins_a_new_card_on_a_bad_link():
    """The benchmark finds one or two wrong in a thousand, so a sample may hold a miss."""
    tally = heats.run_heats(heats.reactions, "bad", 5, 300, "guard")
    assert tally.right[OURS] >= 298
    assert tally.slowest_won[OURS] > 15 > tally.slowest_won["order of arrival"]


def test_good_links_are_decided_close_to_the_floor():
    tally = heats.run_heats(heats.lone_duels, "good", 20, 60, "guard")
    assert median(tally.delays_ms) < median(tally.floors_ms) + 20


def test_a_sleeping_phone_stalls_the_others_once_and_races_fairly_when_it_wakes():
    naps = run_naps("good", 6, "guard")
    assert max(nap.stalls for nap in naps) == 1
    assert max(nap.longest_hold_ms for nap in naps) <= CAP_MS
    assert [nap.wrong for nap in naps] == [False] * 6


def test_a_phone_that_comes_back_is_measured_at_once():
    naps = run_naps("bad", 40, "guard")
    assert [nap.wrong for nap in naps if nap.gap_ms == 20] == [False] * 20


@pytest.mark.parametrize("profile", ["good", "mixed"])
def test_a_stall_that_holds_every_link_is_waited_out(profile):
    tally = heats.run_heats(heats.stalled_duels, profile, 10, 40, "guard")
    assert tally.right[OURS] == 40 > tally.right["order of arrival"] + 10


def test_a_reaction_counts_from_the_frame_that_showed_the_card():
    room = Conditions(frames_per_s=(30, 60, 120), heard_late_ms=(2.0, 35.0))
    assert heats.run_heats(heats.reactions, "good", 10, 60, "guard", room).right[OURS] == 60


def test_with_eyes_up_the_phones_screens_decide_nothing():
    def right(eyes_up):
        room = Conditions(handsets=True, frames_per_s=(60,), eyes_up=eyes_up)
        return heats.run_heats(heats.reactions, "mixed", 20, 60, "guard", room).right[OURS]

    assert right(eyes_up=True) == 60
    assert right(eyes_up=False) < 55


def test_a_crowd_on_one_channel_races_as_fairly_on_half_the_messages():
    def race(people, table_size):
        with virtual_crowd(people, table_size, "mixed", seed=1) as (world, arenas):
            world.run(5_000)
            world.packet_ms = 0.5
            return keep_busy(arenas, 10_000, gap_ms=5)

    one, crowd = race(10, 10), race(20, 10)
    assert crowd.right == len(crowd.races) > 30
    assert crowd.messages_per_s < one.messages_per_s / 2


def test_a_recording_is_replayed_on_the_links(tmp_path):
    rows = (f"{ms},{max(2, 4_800 - ms) if ms >= 4_000 else 2}" for ms in range(0, 6_000, 10))
    path = tmp_path / "stalling.csv"
    path.write_text("\n".join(["sent_ms,delay_ms", *rows]), "utf-8-sig")
    room = Conditions(recording=path, hosts_recording=True)
    tally = heats.run_heats(heats.volleys, "good", 5, 100, "guard", room)
    assert tally.right[OURS] == 100
    assert max(tally.delays_ms) > 300


@pytest.mark.parametrize("text", ["", "a,b\n1,2", "sent_ms,delay_ms\n5,1\n0,1"])
def test_a_file_that_is_no_recording_is_refused_in_words(tmp_path, text):
    (tmp_path / "wifi.csv").write_text(text)
    with pytest.raises(ValueError, match=r"wifi\.csv needs"):
        read_recording(tmp_path / "wifi.csv")


@pytest.fixture
def arena():
    with virtual_arena("good", "stall") as arena:
        yield arena


@pytest.mark.parametrize("stall_ms", [700, 1_500])
def test_after_a_stall_the_server_reads_every_socket_before_it_decides(arena, stall_ms):
    arena.await_stillness([0], {0, 9})
    connections = arena.world.connections
    unread = []
    receive, tick = connections.receive, connections.tick
    resume_ms = arena.now_ms + stall_ms
    connections.receive, connections.tick = (
        lambda *each: unread.append(each),
        lambda: resume_ms + 1,
    )
    race = arena.new_race({9: 0, 0: 20})
    arena.grab(race, 0, 50)
    arena.world.run(stall_ms)
    connections.receive, connections.tick = receive, tick
    winners_socket = arena.phones[9].connection
    # One socket at a time: every other phone's to its end, and only then the winner's.
    for message in sorted(unread, key=lambda each: each[0] == winners_socket):
        receive(*message)
    arena.settle(race)
    assert race.winner is race.first


@pytest.fixture
def evening(tmp_path):
    evening = VirtualDriver(tmp_path)
    evening.play_kems()
    evening.world.run(5_000)
    yield evening
    evening.world.stop_server()


def takes(phone, shift_ms=0, slot=0):
    """Now, with a stamp that is `shift_ms` off the truth."""
    placement = phone.view.game.match.play.slots[slot].id
    return phone.ask("kems", "take", {"placement": placement}, phone.world.now_ms + shift_ms)


def verdict(evening, phone, ask_id):
    refusal = evening.reply_to(phone, ask_id).refusal
    return refusal.code if refusal else "won"


def withhold_watermarks(phone):
    take_beat, stuck_ms = phone.take_beat, phone.take_beat()["mark_ms"]
    phone.take_beat = lambda *_: {**take_beat(), "mark_ms": stuck_ms}


def test_a_stamp_from_the_future_counts_from_its_arrival(evening):
    liar, honest = evening.phones[:2]
    lie = takes(liar, 3_600_000)
    evening.world.run(10)
    assert verdict(evening, honest, takes(honest)) == "beaten"
    assert verdict(evening, liar, lie) == "won"


def test_a_backdated_stamp_gets_no_further_than_the_phones_own_watermark(evening):
    liar, honest = evening.phones[:2]
    placement = liar.view.game.match.play.slots[0].id
    # A third phone's silence keeps the race open meanwhile.
    evening.phones[2].sleep()
    truth = takes(honest)
    evening.world.run(2 * GUARD_MS)
    lie = liar.ask("kems", "take", {"placement": placement}, evening.world.now_ms - 400)
    assert verdict(evening, honest, truth) == "won"
    assert verdict(evening, liar, lie) == "slow_link"


def test_an_ancient_stamp_is_refused_and_takes_nothing(evening):
    liar = evening.phones[0]
    assert verdict(evening, liar, takes(liar, -3_600_000)) == "stale"
    assert not evening.state.round.holds


def test_stamps_that_run_backwards_are_played_in_the_order_sent(evening):
    liar = evening.phones[0]
    withhold_watermarks(liar)
    evening.world.run(300)
    first, second = takes(liar, 0, slot=0), takes(liar, -200, slot=1)
    assert [verdict(evening, liar, each) for each in (first, second)] == ["won", "hand_full"]


@pytest.mark.parametrize("stamp", [nan, inf, -inf, "soon", [1]])
def test_a_stamp_that_is_no_number_is_refused_and_play_goes_on(evening, stamp):
    liar = evening.phones[0]
    liar.emit("beat", {"now_ms": stamp, "mark_ms": stamp})
    liar.emit("ask", {"id": 99, "to": "kems", "name": "pass", "args": {}, "at_ms": stamp})
    assert verdict(evening, liar, 99) == "malformed"
    assert verdict(evening, liar, takes(liar)) == "won"


def test_withheld_watermarks_cost_the_others_one_cap_and_then_nothing(evening):
    withhold_watermarks(evening.phones[0])
    waits_ms = []
    for _ in range(2):
        began_ms = evening.world.now_ms
        evening.swap(evening.phones[1])
        waits_ms.append(evening.world.now_ms - began_ms)
        evening.world.run(1_500)
    assert CAP_MS - 20 <= waits_ms[0] <= CAP_MS + 20
    assert waits_ms[1] < 50


def test_a_phone_that_withholds_watermarks_cannot_take_back_a_verdict(evening):
    liar, honest = evening.phones[:2]
    withhold_watermarks(liar)
    placement = liar.view.game.match.play.slots[0].id
    evening.world.run(100)
    assert verdict(evening, honest, takes(honest)) == "won"
    lie = liar.ask("kems", "take", {"placement": placement}, evening.world.now_ms - 1_000)
    assert verdict(evening, liar, lie) in ("beaten", "slow_link")
