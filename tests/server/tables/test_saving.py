"""Restarts, sleeps and failing disks."""

import pytest

from tests.kit.saved import saved_parts, writes_refused

CALL = {"id": 500, "to": "kems", "name": "call", "args": {"call": "double"}}


def send(evening, phone, ask):
    phone.emit("ask", ask)
    refusal = evening.reply_to(phone, ask["id"]).refusal
    return refusal and refusal.code


def test_after_a_restart_all_have_their_seats_hands_and_scores_and_there_is_a_new_grip(evening):
    evening.play_kems()
    evening.swap(evening.phones[0])
    evening.does(evening.phones[1], "kems", "call", call="double")
    before = [phone.view.game.own for phone in evening.phones]
    evening.restart()
    assert [phone.view.game.own for phone in evening.phones] == before
    match = evening.host.view.game.match
    assert (match.scores, match.pause, match.play.grip_ms) == ((-2, 0), None, None)
    evening.await_grip()
    evening.swap(evening.phones[2])


def test_a_call_is_on_disk_before_anyone_hears_of_it(evening, tmp_path):
    evening.play_kems()
    on_disk, tell = [], evening.world.send

    def look_first(connection, event, message):
        if event == "reply" or (event == "view" and message.events):
            on_disk.append(saved_parts(tmp_path)["kems"]["match"]["scores"])
        tell(connection, event, message)

    evening.world.send = look_first
    assert send(evening, evening.phones[0], CALL) is None
    assert on_disk == [[-2, 0]] * 6


def test_an_ask_is_applied_once_however_often_it_is_sent(evening):
    evening.play_kems()
    ada = evening.phones[0]
    ada.emit("ask", CALL)
    assert send(evening, ada, CALL) == "duplicate"
    evening.world.run(1_000)
    ada.replies.clear()
    evening.restart()
    assert send(evening, ada, CALL) == "duplicate"
    assert evening.state.match.scores == (-2, 0)


def test_an_ask_sent_again_much_later_does_not_upset_its_phones_clock(evening):
    evening.play_kems()
    ada, world = evening.phones[0], evening.world
    echo = [world.table.clock.now_ms, ada.clock_ms(world.now_ms + 5)]
    world.run(10)
    ask = CALL | {"beat": ada.take_beat() | {"echoes": [echo]}}
    send(evening, ada, ask)
    world.run(1_000)
    world.stop_server()
    world.run(5_000)
    world.start_server()
    evening.reconnect(evening.host, *evening.phones)
    world.run(5_000)
    assert send(evening, ada, ask) == "duplicate"
    assert not world.table.timeline.links[ada.connection].lost_its_clock


def test_an_ask_that_was_only_queued_when_the_server_died_can_be_sent_again(evening):
    evening.play_kems()
    ada, bo, *_ = evening.phones
    bo.up.busy_until_ms = evening.world.now_ms + 400  # so the call waits for Bo's watermark
    ada.emit("ask", CALL)
    later = {"id": 501, "to": "party", "name": "set_bot_level", "args": {"level": "hard"}}
    assert send(evening, ada, later) is None and CALL["id"] not in ada.replies
    evening.restart()
    assert evening.state.match.scores == (0, 0)
    evening.await_grip()
    answers = [send(evening, ada, ask) for ask in (later, CALL, CALL)]
    assert (answers, evening.state.match.scores) == (["duplicate", None, "duplicate"], (-2, 0))


def test_a_touch_from_a_link_that_was_dead_is_never_played(evening):
    evening.play_kems()
    evening.phones[0].up.busy_until_ms = evening.world.now_ms + 4_000
    assert evening.tries(evening.phones[0], "kems", "call", call="double") == "stale"


def test_a_phone_that_falls_silent_is_shown_as_away_after_two_seconds(evening):
    evening.phones[1].disconnect(cleanly=False)
    evening.until(lambda: evening.host.view.party.players[1].health == "away", 2_030)


@pytest.mark.parametrize("steady_clock_sleeps", [True, False])
def test_a_laptop_that_slept_wakes_to_the_same_cards_and_a_new_grip(evening, steady_clock_sleeps):
    evening.play_kems()
    slots = evening.state.layout.slots
    if steady_clock_sleeps:
        evening.world.wall_lead_s += 3_600
    else:
        evening.world.now_ms += 3_600_000
    evening.world.run(1_000)
    layout = evening.state.layout
    assert (layout.slots, layout.grip_ms, evening.state.pause) == (slots, None, None)


def test_on_a_failing_disk_play_goes_on_and_the_host_is_warned_until_it_saves(evening, tmp_path):
    evening.play_kems()
    with writes_refused(tmp_path):
        evening.swap(evening.phones[0])
        assert not evening.host.view.device.controls.saving
        evening.does(evening.host, "kems", "pause")
    # Nobody does anything, and it is saved all the same.
    evening.until(lambda: evening.host.view.device.controls.saving, within_ms=5_000)
    assert evening.world.tables.store.notices[-1].code == "saving_again"
    hands = evening.state.round.hands
    evening.restart()
    assert evening.state.round.hands == hands


def test_a_restart_gives_a_running_timer_back_only_a_moment(evening):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(evening.host, "codenames", "configure", settings={"timer_s": 60})
    evening.start_codenames()
    evening.wait(40_000)
    evening.restart()
    assert 19_000 < evening.host.view.game.board.frozen_ms < 23_000
