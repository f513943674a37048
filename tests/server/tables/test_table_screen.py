"""Which of several table screens counts with eyes up."""

import pytest

TABLETS_BROWSER = "a" * 32


def open_tablet(evening):
    return evening.screen(key=evening.host.key, table="flat", browser=TABLETS_BROWSER)


def where_the_cards_are(evening):
    evening.catch_up()
    game = evening.phones[0].view.game
    return game.table_screen if game.match.play.eyes_up else "phones"


@pytest.mark.parametrize("is_chosen", [True, False])
def test_when_the_tablet_sleeps_the_cards_go_to_the_phones_and_not_the_laptop(evening, is_chosen):
    laptop, tablet = evening.screen(key=evening.host.key, table="upright"), open_tablet(evening)
    if is_chosen:
        evening.does(tablet, "party", "ask_to_show")
    evening.play_kems(eyes_up=True)
    first_grip_ms = laptop.view.game.match.play.grip_ms
    tablet.disconnect()
    assert where_the_cards_are(evening) == "phones" and not laptop.view.device.shared
    assert laptop.view.game.match.play.grip_ms > first_grip_ms

    evening.restart()
    evening.reconnect(laptop)
    assert not laptop.view.device.shared
    assert open_tablet(evening).view.device.shared and where_the_cards_are(evening) == "flat"


def test_a_screen_that_is_opened_in_play_counts_only_once_chosen_and_at_a_new_grip(evening):
    laptop = evening.screen(key=evening.host.key, table="upright")
    evening.play_kems(eyes_up=True)
    first_grip_ms, tablet = laptop.view.game.match.play.grip_ms, open_tablet(evening)
    assert where_the_cards_are(evening) == "upright"
    evening.does(tablet, "party", "ask_to_show")
    assert where_the_cards_are(evening) == "flat"
    assert tablet.view.game.match.play.grip_ms > first_grip_ms


def test_a_new_evening_does_not_wait_for_the_last_ones_tablet(evening):
    laptop, tablet = evening.screen(key=evening.host.key, table="upright"), open_tablet(evening)
    evening.does(tablet, "party", "ask_to_show")
    tablet.disconnect()
    evening.does(evening.host, "party", "new_evening")
    evening.catch_up()
    assert laptop.view.device.shared
