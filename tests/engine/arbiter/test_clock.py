from math import floor
from random import Random

import pytest

from kems.engine.arbiter.clock import PhoneClock

ZERO_MS = 123_456.7


def measured(seconds, up_ms=30, down_ms=30, jitter_ms=0, drift=0.0, clock=None):
    """The clock, and its error at the end. A stamp is half a millisecond early on average."""
    rng, clock = Random(1), clock or PhoneClock()

    def reads(server_ms):
        return ZERO_MS + server_ms * (1 + drift)

    for step in range(round(seconds * 20)):
        sent_ms = step * 50 + rng.random()
        got_ms = sent_ms + down_ms + jitter_ms * rng.random()
        clock.sent_by_phone(floor(reads(got_ms)), got_ms + up_ms + jitter_ms * rng.random())
        clock.received_by_phone(floor(reads(got_ms)), sent_ms)
    return clock, clock.to_server(reads(seconds * 1000) - 0.5) - seconds * 1000


def test_a_clock_is_unknown_until_a_message_has_gone_each_way():
    clock = PhoneClock()
    clock.sent_by_phone(1_000, 10)
    assert not clock.known
    clock.received_by_phone(1_000, 0)
    assert clock.known
    assert (clock.to_server(1_000), clock.one_way_ms) == (5, 5)


@pytest.mark.parametrize("drift", [-100e-6, 0, 100e-6])
def test_neither_jitter_nor_drift_moves_a_stamp_by_a_millisecond(drift):
    _, error_ms = measured(180, jitter_ms=40, drift=drift)
    assert abs(error_ms) < 1


def test_half_of_a_links_lopsidedness_becomes_clock_error():
    _, error_ms = measured(20, up_ms=40, down_ms=10)
    assert error_ms == pytest.approx(15, abs=0.5)


def test_the_offset_sent_to_a_phone_undoes_the_translation():
    clock, _ = measured(30, drift=100e-6)
    assert clock.to_server(30_000 - clock.offset_ms(30_000)) == pytest.approx(30_000)


def test_a_new_clock_admits_to_more_blur_than_a_settled_one():
    assert measured(1, jitter_ms=20)[0].blur_ms() > 30
    assert 0.5 <= measured(30, jitter_ms=20)[0].blur_ms() < 1.5


def test_a_clock_that_has_stood_still_contradicts_itself():
    clock, _ = measured(10)
    assert not clock.contradicted
    clock.received_by_phone(ZERO_MS + 10_030, 15_000)
    assert clock.contradicted


def test_messages_that_lay_waiting_during_a_sleep_do_not_make_stamps_early():
    clock = measured(10)[0].restarted()
    clock.sent_by_phone(500, 20_030)
    clock.received_by_phone(500, 19_000)
    assert clock.to_server(500) == pytest.approx(20_000, abs=1)
