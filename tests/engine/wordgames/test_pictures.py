import pytest

from kems.engine.languages import VOCABULARIES
from kems.engine.wordgames.lexicon import easy_cards
from kems.engine.wordgames.pictures import DECK, illustrations
from tests.engine.codenames.evening import CodenamesEvening
from tests.engine.duet.evening import DuetEvening
from tests.engine.wordgames.evening import HOST
from tests.kit.languages import sentences_of

both_games = pytest.mark.parametrize("evening_of", [CodenamesEvening, DuetEvening])


def deal(evening):
    evening.tries(HOST, "stop")
    evening.does(HOST, "start")
    return evening.board.cards


@both_games
def test_a_picture_board_has_no_words_and_no_picture_returns_until_all_are_used(evening_of):
    evening = evening_of(built_in="pictures")
    cards = [card for _ in range(len(DECK) // 25) for card in deal(evening)]
    assert {card.word for card in cards} == {""}
    assert len({card.picture for card in cards} & set(DECK)) == len(cards) >= 300


def test_the_name_of_a_picture_is_a_fair_clue():
    duet = DuetEvening(language="en", built_in="pictures")
    name = next(card.picture for card in deal(duet) if card.picture.isalpha())
    duet.does(1, "clue", word=name, number=1)


@both_games
def test_the_hosts_own_words_can_be_mixed_in_among_pictures(evening_of):
    evening = evening_of(built_in="pictures")
    evening.is_handed(["Tante Bø"])
    assert [card.word for card in deal(evening) if not card.picture] == ["Tante Bø"]


@both_games
@pytest.mark.parametrize("language", VOCABULARIES)
def test_every_easy_word_that_is_dealt_with_pictures_has_one_of_its_own(evening_of, language):
    pictures = illustrations(language)
    assert set(pictures) <= set(easy_cards(language))
    assert len(set(pictures.values())) == len(pictures) > 150
    cards = deal(evening_of(language=language, built_in="illustrated"))
    assert all(card.picture == pictures[card.word.lower()] for card in cards)
    assert not any(card.picture for card in deal(evening_of(language=language, built_in="easy")))


def test_the_client_bundles_just_the_pictures_that_can_be_dealt_each_with_a_name_of_its_own():
    dealt = set(DECK).union(*(illustrations(language).values() for language in VOCABULARIES))
    for language in VOCABULARIES:
        names = sentences_of(language, "pictures")
        assert set(names) == dealt
        assert len(set(names.values())) == len(names)
