"""Steps that the tests of a crowd share."""

from kems.server.crowd.crowd import FOLLOW_EVERY_MS
from tests.kit.driver import kems_play


def name_of(phone):
    party, player = phone.view.party, phone.view.device.player
    return next(each.name for each in party.players if each.id == player)


def person_of(phone):
    party, player = phone.view.party, phone.view.device.player
    return next(each.person for each in party.players if each.id == player)


def order(evening, action, **args):
    evening.does(evening.host, "party", action, **args)
    evening.catch_up()


def split(evening, people):
    evening.fill_up_to(people)
    order(evening, "split")
    return evening.tables()


def sizes(evening):
    return {number: len(phones) for number, phones in evening.tables().items()}


def big_screen(evening):
    evening.wait(2 * FOLLOW_EVERY_MS)
    return evening.host.view.party.tables


def agree_signs(evening, phones):
    for phone in phones:
        evening.does(phone, "kems", "ready", sign_version=phone.view.game.own.sign_version)
    evening.catch_up()


def call_wrongly(evening, phone):
    """It costs that phone's pair a point, unless the deal gave its partner four alike."""
    evening.until(lambda: kems_play(phone) and kems_play(phone).calls_open_ms is not None)
    open_ms = kems_play(phone).calls_open_ms
    evening.until(lambda: evening.timers.now_ms > phone.world_ms(open_ms + 50))
    evening.does(phone, "kems", "call", call="games")
