from math import inf
from random import Random

import pytest

from kems.engine.arbiter.link import CAP_MS, SLOWEST_BEAT_MS, Link
from kems.engine.arbiter.queue import LONGEST_LEAD_MS, SHORTEST_LEAD_MS, Arbiter

NOW_MS = 10_000


def beat(link, left_ms, one_way_ms=5, echoes=(), mark_ms=None):
    """In these tests a phone's clock happens to agree with the server's."""
    link.hear(left_ms, echoes, 0, left_ms + one_way_ms)
    link.accept_watermark(left_ms if mark_ms is None else mark_ms)


def table(*one_ways_ms, seed=0):
    arbiter, links = Arbiter(Random(seed)), [Link(0) for _ in one_ways_ms]
    arbiter.links = links
    for link, one_way_ms in zip(links, one_ways_ms, strict=True):
        for left_ms in range(1_000, NOW_MS - one_way_ms + 1, 5):
            beat(link, left_ms, one_way_ms, [(left_ms - one_way_ms, left_ms)])
    return arbiter, *links


def drain(arbiter):
    return [arbiter.release_first().action for _ in iter(arbiter.first, None)]


def test_the_earlier_touch_goes_first_though_it_arrives_later():
    arbiter, quick, slow = table(5, 120)
    arbiter.submit("quick", NOW_MS + 10, quick, NOW_MS + 5)
    arbiter.submit("slow", NOW_MS + 123, slow, NOW_MS + 3)
    assert drain(arbiter) == ["slow", "quick"]


def test_a_touch_is_held_until_the_last_phone_has_vouched_past_it():
    arbiter, toucher, other = table(5, 5)
    touch = arbiter.submit("take", NOW_MS + 10, toucher, NOW_MS + 5)
    beat(other, NOW_MS + 20, mark_ms=NOW_MS + 4)
    assert arbiter.touch_due_ms(touch) == pytest.approx(NOW_MS + 5 + CAP_MS, abs=0.1)
    beat(other, NOW_MS + 22, mark_ms=NOW_MS + 6)
    assert arbiter.touch_due_ms(touch) == -inf


def test_a_link_that_stalls_between_two_beats_is_waited_for_the_whole_cap():
    arbiter, toucher, stalled = table(5, 5)
    touched_ms = NOW_MS + stalled.choose_beat(NOW_MS) - 10
    touch = arbiter.submit("take", touched_ms + 5, toucher, touched_ms)
    assert arbiter.touch_due_ms(touch) == pytest.approx(touched_ms + CAP_MS, abs=0.1)


def test_a_link_that_stalled_before_the_touch_gets_the_whole_cap_but_only_once():
    arbiter, toucher, stalled = table(5, 5)
    touched_ms = NOW_MS + 400
    touch = arbiter.submit("take", touched_ms + 5, toucher, touched_ms)
    assert arbiter.touch_due_ms(touch) == pytest.approx(touched_ms + CAP_MS, abs=0.1)
    arbiter.release_first()
    again = arbiter.submit("call", touched_ms + 505, toucher, touched_ms + 500)
    assert arbiter.touch_due_ms(again) < again.arrived_ms

    beat(stalled, touched_ms + 400, 110)
    assert arbiter.touch_due_ms(again) == pytest.approx(again.at_ms + CAP_MS, abs=0.1)


def test_a_timer_waits_for_touches_made_before_it():
    arbiter, phone = table(120)
    assert arbiter.timer_due_ms(NOW_MS) > NOW_MS
    beat(phone, NOW_MS + 1, 120)
    assert arbiter.timer_due_ms(NOW_MS) == NOW_MS


def test_a_hidden_phone_is_not_waited_for():
    arbiter, toucher, hidden = table(5, 5)
    hidden.visible = False
    assert arbiter.touch_due_ms(arbiter.submit("take", NOW_MS + 10, toucher, NOW_MS + 5)) < NOW_MS


def test_exact_ties_follow_the_seed_and_not_the_order_of_arrival():
    def winner(seed):
        arbiter, first, second = table(5, 5, seed=seed)
        arbiter.submit("first", NOW_MS + 10, first, NOW_MS + 5)
        arbiter.submit("second", NOW_MS + 11, second, NOW_MS + 5)
        return drain(arbiter)[0]

    winners = [winner(seed) for seed in range(20)]
    assert 5 <= winners.count("first") <= 15
    assert winners[:5] == [winner(seed) for seed in range(5)]


def test_a_phone_that_showed_a_card_late_is_waited_for_and_credited():
    arbiter, quick, slow = table(5, 120)
    reveal_ms = NOW_MS + 100
    arbiter.announce(reveal_ms, NOW_MS)
    beat(quick, NOW_MS + 5, 5, [(NOW_MS, NOW_MS + 5)])
    touch = arbiter.submit("in 250 ms", reveal_ms + 255, quick, reveal_ms + 250, reveal_ms)
    beat(slow, reveal_ms + 260, 120, [(NOW_MS, reveal_ms + 80)])
    assert arbiter.touch_due_ms(touch) > reveal_ms + 440
    arbiter.submit("in 240 ms", reveal_ms + 440, slow, reveal_ms + 320, reveal_ms)
    assert drain(arbiter) == ["in 240 ms", "in 250 ms"]


@pytest.mark.parametrize(("after_ms", "reacts"), [(400, False), (1_500, True)])
def test_credit_is_for_that_card_alone_and_only_while_it_is_new(after_ms, reacts):
    arbiter, slow = table(120)
    arbiter.announce(NOW_MS + 100, NOW_MS)
    beat(slow, NOW_MS + 180, 120, [(NOW_MS, NOW_MS + 180)])
    stamp_ms = NOW_MS + after_ms
    touch = arbiter.submit("take", stamp_ms + 120, slow, stamp_ms, NOW_MS + 100 if reacts else None)
    assert touch.at_ms == pytest.approx(stamp_ms, abs=0.1)


def test_a_false_claim_to_have_seen_a_card_late_gains_no_more_than_the_cap():
    arbiter, liar = table(5)
    arbiter.announce(NOW_MS + 100, NOW_MS)
    beat(liar, NOW_MS + 900, 5, [(NOW_MS, NOW_MS + 900)], mark_ms=NOW_MS)
    touch = arbiter.submit("take", NOW_MS + 905, liar, NOW_MS + 500, NOW_MS + 100)
    assert touch.at_ms == NOW_MS + 905 - CAP_MS


def test_a_watermark_cannot_be_taken_back_even_by_pretending_to_wake():
    arbiter, liar = table(5)
    vouched_ms = liar.mark_ms
    liar.hear(NOW_MS, [(NOW_MS - 5, NOW_MS)], 1, NOW_MS + 5)
    liar.accept_watermark(NOW_MS - 400)
    assert arbiter.submit("take", NOW_MS + 5, liar, NOW_MS - 300).at_ms == vouched_ms


def test_a_watermark_in_the_future_counts_as_the_phones_present():
    _, liar = table(5)
    beat(liar, NOW_MS, mark_ms=1e12)
    assert liar.mark_ms == pytest.approx(NOW_MS, abs=0.1)


def test_the_lead_follows_the_slowest_phone_that_is_there():
    arbiter, _, slow = table(5, 150)
    assert 150 < arbiter.lead_ms(NOW_MS) < LONGEST_LEAD_MS
    slow.visible = False
    assert arbiter.lead_ms(NOW_MS) == SHORTEST_LEAD_MS


def test_quick_phones_are_probed_instead_of_beating_often():
    arbiter, toucher, other = table(5, 5)
    assert other.choose_beat(NOW_MS) == SLOWEST_BEAT_MS
    touch = arbiter.submit("take", NOW_MS + 10, toucher, NOW_MS + 5)
    assert arbiter.probes(touch) == [(other, touch.at_ms)]


def test_beside_a_slow_phone_only_that_one_beats_often_and_nobody_is_probed():
    arbiter, toucher, quick, slow = table(5, 5, 60)
    assert slow.choose_beat(NOW_MS) < quick.choose_beat(NOW_MS) / 2
    assert arbiter.probes(arbiter.submit("take", NOW_MS + 10, toucher, NOW_MS + 5)) == []


def test_a_bound_moves_a_touch_in_the_queue_and_not_the_instant_that_it_is_judged_at():
    arbiter, held = table(5)
    touch = arbiter.submit("call", NOW_MS + 900, held, NOW_MS)
    assert touch.at_ms == NOW_MS + 900 - CAP_MS
    assert touch.own_ms == pytest.approx(NOW_MS, abs=0.1)


def test_the_notice_that_a_phone_must_give_a_card_is_credited_too():
    arbiter, slow = table(120)
    arbiter.announce(NOW_MS + 300, NOW_MS, notice_ms=250)
    beat(slow, NOW_MS + 180, 120, [(NOW_MS, NOW_MS + 180)])
    touch = arbiter.submit("take", NOW_MS + 750, slow, NOW_MS + 630, NOW_MS + 300)
    assert touch.shown_late_ms == pytest.approx(130, abs=0.1)


def test_a_touch_made_while_the_servers_clock_stood_still_is_never_played():
    arbiter, link = Arbiter(Random(0)), Link(-inf, woke_ms=NOW_MS)
    link.hear(NOW_MS + 300, [(NOW_MS - 5, NOW_MS)], 0, NOW_MS + 1)
    assert arbiter.submit("call", NOW_MS + 1, link, NOW_MS + 290) is None

    link.hear(NOW_MS + 2_810, [(NOW_MS + 5, NOW_MS + 2_810)], 0, NOW_MS + 15)
    assert arbiter.submit("call", NOW_MS + 15, link, NOW_MS + 2_809)


def test_a_touch_that_is_held_behind_a_phones_first_word_after_waking_is_stale():
    arbiter, link = Arbiter(Random(0)), Link(0)
    for ms in range(0, 5_000, 100):
        link.hear(ms, [(ms - 2, ms)], 0, ms + 2)
    for ms in range(5_100, 9_000, 500):  # seconds of them, which all arrive at once
        link.hear(ms, [(ms + 900, ms - 50)], wakes=1, now_ms=11_000)
        assert arbiter.submit("take", 11_000, link, stamp_ms=ms) is None
