"""The room check reports what each phone's link is like, and how two phones stamp one strike."""

import pytest

from tests.kit.virtual.phone import Phone


def check_of(evening):
    return evening.host.view.party.room_check


def test_each_phone_gets_the_advice_that_fits_it(evening):
    far = Phone(evening.world, lambda: 90, lambda: 90)
    far.connect()
    evening.world.run(1_000)
    evening.does(far, "party", "join", name="Far")
    ada, bo, *_ = evening.phones
    ada.frame_ms, bo.frame_ms = 33.3, 16.7
    evening.does(evening.host, "party", "check_room", on=True)
    evening.world.run(10_000)
    phones = check_of(evening).phones
    assert [each.advice for each in phones] == [("slow_frames",), (), (), (), ("slow_link",)]
    assert [each.frames_per_s for each in phones[:3]] == [30, 60, None]
    assert phones[-1].delay_ms == pytest.approx(90, abs=3)


def test_advice_ends_when_its_cause_is_long_gone_and_a_phone_that_leaves_stays_listed(evening):
    world = evening.world
    evening.does(evening.host, "party", "check_room", on=True)
    world.run(3_000)
    world.stall_ms = (world.now_ms, world.now_ms + 900)
    world.run(3_000)
    assert [each.advice for each in check_of(evening).phones] == [("stalls",)] * 4
    world.run(25_000)
    evening.phones[-1].disconnect()
    world.run(3_000)
    assert [each.advice for each in check_of(evening).phones] == [()] * 4


def test_one_strike_on_two_phones_gives_their_gap_and_a_lone_touch_gives_none(evening):
    ada, bo, cato, _ = evening.phones
    evening.does(evening.host, "party", "check_room", on=True)
    evening.world.run(3_000)
    evening.does(cato, "party", "strike")
    evening.world.run(500)
    bo.ask("party", "strike")
    evening.world.run(12)
    evening.does(ada, "party", "strike")
    evening.world.run(50)
    (gap,) = check_of(evening).gaps
    assert (gap.first, gap.second, gap.gap_ms) == (1, 2, pytest.approx(-12, abs=2))


def test_it_is_the_leaders_to_begin_and_ends_with_the_lobby(evening):
    ada = evening.phones[0]
    assert evening.tries(evening.phones[-1], "party", "check_room", on=True) == "not_allowed"
    assert evening.tries(ada, "party", "strike") == "not_now"
    evening.does(evening.host, "party", "check_room", on=True)
    evening.play_kems()
    assert check_of(evening) is None
    assert evening.tries(evening.host, "party", "check_room", on=True) == "not_now"
