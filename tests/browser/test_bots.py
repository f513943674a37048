"""Playing with bots, and having one keep a seat warm."""

from playwright.sync_api import expect

from tests.browser.player import (
    Glimpses,
    button,
    eventually,
)
from tests.browser.saved import (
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


def test_with_only_bots_seated_the_table_plays_for_people_to_watch(party):
    save_lobby(party)
    table = party.table()
    table.get_by_test_id("settings").tap()
    button(table, "Watch bots play").tap()
    wait_for_phase(table, "waiting", "playing")

    Glimpses(table).wait_for(" took ")


def test_a_bot_stands_in_for_someone_who_left_and_is_seen_to_sign(party):
    save_round(party, ["Ada", "Bo"])
    ada = phone_of(party, "Ada")
    button(ada, "Let a bot play for Bo").tap()
    party.grip(ada)
    sign = peek_at_sign(ada)
    Glimpses(ada).wait_for(f"Bo: {sign}")


def test_whoever_comes_back_between_rounds_can_take_the_seat_back_too(party):
    save_round(party, ["Ada", "Bo"], pace="relaxed")
    party.come("Ada")
    party.does(party.guest("Ada"), "party", "stand_in", player=party.id_of("Bo"), on=True)
    bo = phone_of(party, "Bo")
    party.grip(bo, pace="relaxed")
    party.does(party.guest("Ada"), "kems", "call", call="games")
    wait_for_phase(bo, "round-over")

    button(bo, "Take my seat back from the bot").tap()
    expect(bo.get_by_test_id("ready")).to_be_visible()
