"""Who gets a card, on links of known delay. Virtual time makes each race come out one way only.

Races in real time belong to the benchmark `sockets`.
"""

from collections import Counter

import pytest

from kems.engine.arbiter.queue import Arbiter
from tests.kit.driver import ENDLESS_AND_STILL, NAMES, kems_play
from tests.kit.virtual.driver import VirtualDriver

WON, BEATEN = (None, True), ("beaten", False)
ONE_SLOW_LINK = [100, 1, 1, 1]
SLOW_PHONE_FIRST, QUICK_PHONE_FIRST = [(0, 0, 0), (1, 0, 30)], [(1, 0, 0), (0, 0, 30)]


@pytest.fixture
def race(tmp_path):
    driver = VirtualDriver(tmp_path, people=0)

    def race(delays_ms, touches):
        """Each touch is (phone, slot, ms after the first).

        Gives each touch's refusal, and whether its phone now holds the card.
        """
        for name, ms in zip(NAMES, delays_ms, strict=False):
            phone = driver.join(name)
            phone.up.delay_ms = phone.down.delay_ms = lambda ms=ms: ms
            driver.phones.append(phone)
        # The server measures a phone's clock anew on each connection.
        driver.reconnect(*driver.phones)
        driver.play_kems(**ENDLESS_AND_STILL)
        driver.wait(5_000)
        began_ms, asked = driver.world.now_ms, []
        for number, slot, after_ms in touches:
            driver.wait(began_ms + after_ms - driver.world.now_ms)
            phone = driver.phones[number]
            card = kems_play(phone).slots[slot]
            args = {"placement": card.id, "give": phone.view.game.own.hand[0]}
            asked.append((phone, card.card, phone.ask("kems", "take", args)))
        return [outcome(*each) for each in asked]

    def outcome(phone, card, ask_id):
        refusal = driver.reply_to(phone, ask_id).refusal
        return refusal and refusal.code, card in phone.view.game.own.hand

    yield race
    driver.world.stop_server()


def test_a_phone_on_a_100_ms_link_that_touches_30_ms_sooner_gets_the_card(race):
    assert race(ONE_SLOW_LINK, SLOW_PHONE_FIRST) == [WON, BEATEN]


def test_that_phone_does_not_get_it_when_it_touches_30_ms_later(race):
    assert race(ONE_SLOW_LINK, QUICK_PHONE_FIRST) == [WON, BEATEN]


def test_a_server_that_goes_by_order_of_arrival_gives_the_card_to_the_second_finger(
    race, monkeypatch
):
    submit = Arbiter.submit

    def without_the_stamp(self, move, now_ms, link=None, *_, **__):
        return submit(self, move, now_ms, link)

    monkeypatch.setattr(Arbiter, "submit", without_the_stamp)
    assert race(ONE_SLOW_LINK, SLOW_PHONE_FIRST) == [BEATEN, WON]


def test_ten_take_one_card_and_one_gets_it(race):
    assert Counter(race([1] * 10, [(phone, 0, 0) for phone in range(10)])) == {WON: 1, BEATEN: 9}


def test_two_take_different_cards_at_once_and_both_succeed(race):
    assert race([1] * 4, [(0, 0, 0), (1, 2, 0)]) == [WON, WON]
