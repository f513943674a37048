"""Playing with bots, and having one keep a seat warm."""

from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    call,
    eventually,
    hand,
    swap,
)
from tests.browser.saved import (
    FOUR_FIVES,
    THREE_SEVENS,
    phone_of,
    save_lobby,
    save_round,
)
from tests.kit.browser.chromium import wait_for_phase


def peek_at_sign(phone):
    news = Glimpses(phone, "[data-testid=news][data-tone=plain] [role=status]:first-child")
    button(phone, "Peek at our sign").tap()
    eventually(lambda: bool(news.all()))
    return news.all()[-1]


def test_a_person_signs_to_a_bot_which_calls(party):
    save_round(party, ["Ada"], {"Ada": FOUR_FIVES}, names=["Ada"], bots=3)
    ada = phone_of(party, "Ada")
    sign = peek_at_sign(ada)
    party.grip(ada)

    ada.get_by_test_id("gestures").tap()
    button(ada, sign).tap()
    expect(ada.get_by_test_id("verdict")).to_contain_text(
        "Bip: Games!Your round!Ada had four alike: +1"
    )


def test_a_person_calls_on_a_bots_sign_and_wins_the_match(party):
    hands = {"Ada": THREE_SEVENS, "Bip": FOUR_FIVES}
    save_round(party, ["Ada"], hands, names=["Ada"], bots=3, target=1)
    ada = phone_of(party, "Ada")
    sign, news = peek_at_sign(ada), Glimpses(ada)
    ada.get_by_test_id("grip").tap()

    news.wait_for(f"Bip: {sign}")
    call(ada, "games")
    expect(ada.get_by_test_id("winners")).to_contain_text("Ada and Bip win!")


def test_with_only_bots_seated_the_table_plays_for_people_to_watch(party):
    save_lobby(party)
    table = party.table()
    button(table, "Watch bots play").tap()
    wait_for_phase(table, "waiting", "playing")

    Glimpses(table).wait_for(" took ")


def test_a_bot_stands_in_for_someone_who_left_and_gives_the_seat_back(party):
    save_round(party, ["Ada", "Bo"])
    ada = phone_of(party, "Ada")
    button(ada, "Let a bot play for Bo").tap()
    party.grip(ada)
    sign = peek_at_sign(ada)
    Glimpses(ada).wait_for(f"Bo: {sign}")

    bo = phone_of(party, "Bo")
    assert hand(bo) == []
    button(bo, "Take my seat back from the bot").tap()

    eventually(lambda: hand(bo), FOUR_FIVES)
    swap(bo, "5S", "KS")


def test_whoever_comes_back_between_rounds_can_take_the_seat_back_too(party):
    save_round(party, ["Ada", "Bo"], pace="relaxed")
    ada = phone_of(party, "Ada")
    button(ada, "Let a bot play for Bo").tap()
    party.grip(ada)
    call(ada, "games")
    wait_for_phase(ada, "round-over")

    bo = phone_of(party, "Bo")
    button(bo, "Take my seat back from the bot").tap()
    expect(bo.get_by_test_id("ready")).to_be_visible()
