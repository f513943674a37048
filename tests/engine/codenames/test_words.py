import pytest

from kems.engine.languages import VOCABULARIES
from kems.engine.wordgames.clues import fault
from kems.engine.wordgames.lexicon import cards
from kems.engine.wordgames.spelling import tidy
from tests.engine.codenames.evening import HOST, CodenamesEvening

OWN = [f"Ord {number}" for number in range(60)]


def pairs(text):
    return [pair.replace("_", " ").split("/") for pair in text.split()]


def verdict(card, clue, language):
    found = fault(tidy(clue), (card,), language)
    return found and found.code


def next_board(evening):
    evening.does(HOST, "start")
    words = [card.word for card in evening.board.cards]
    evening.does(HOST, "stop")
    assert len(set(words)) == 25
    return words


@pytest.mark.parametrize("language", VOCABULARIES)
def test_each_list_has_over_400_different_plain_words(language):
    assert len(cards(language)) == len(VOCABULARIES[language].cards.split()) > 400
    assert all(f.isalpha() and f.islower() for forms in cards(language).values() for f in forms)


@pytest.mark.parametrize(
    "card, clue",
    pairs(
        "hav/havet hav/HAV hav/havets bok/bøker mann/menn tre/trær tre/treet nøkkel/nøklene"
        " and/ender rom/rommet lys/lyste stige/steig bro/brua øye/øyne tå/ta\u030aa"
        " Bestemor/bestemoren New_York/york New_York/New-York Katter/katt Bøker/boka"
    ),
)
def test_a_norwegian_form_is_refused(card, clue):
    assert verdict(card, clue, "nb") == "visible_word"


@pytest.mark.parametrize(
    "card, clue",
    pairs(
        "mouse/mice leaf/leaves bat/batted fly/flew fly/flies child/children's"
        " light/lit race/racing Puppy/puppies Boxes/box"
    ),
)
def test_an_english_form_is_refused(card, clue):
    assert verdict(card, clue, "en") == "visible_word"


@pytest.mark.parametrize(
    "card, clue",
    pairs(
        "is/pris is/gratis hund/hundre sol/soldat bro/brus tre/trene spor/sport bar/bart"
        " mal/mål bok/bøk lås/las ape/tapet rev/brev and/vandre"
    ),
)
def test_a_word_that_merely_resembles_a_card_is_fine(card, clue):
    assert verdict(card, clue, "nb") is None


@pytest.mark.parametrize(
    "card, clue",
    pairs(
        "sol/solskinn is/isbjørn hund/hundehus mann/brannmenn skog/skogstur sol/sol-ro bil/bilvask"
    ),
)
def test_a_likely_compound_gets_a_warning(card, clue):
    assert verdict(card, clue, "nb") == "likely_compound"


def test_a_clue_is_one_word_of_a_sensible_length():
    for clue in ("", " ", "to ord", "\u200b"):
        assert verdict("hav", clue, "nb") == "not_one_word"
    assert verdict("hav", "x" * 33, "nb") == "clue_too_long"
    assert [verdict("hav", clue, "nb") for clue in (" e-post ", "007", "o'clock")] == [None] * 3


@pytest.mark.parametrize("language", VOCABULARIES)
def test_no_word_repeats_until_the_list_is_used_up_even_across_parties(language):
    evening, seen = CodenamesEvening(language=language), []
    for party in range(len(cards(language)) // 25 + 1):
        seen += next_board(evening)
        evening = CodenamesEvening(seed=f"party {party}", earlier=evening.state)
    assert set(map(str.lower, seen)) == set(cards(language))
    assert {word.istitle() for word in seen} == {language == "de"}, "German nouns have capitals."
    assert len(set(seen[:-25])) == len(seen[:-25])
    assert not set(seen[-50:-25]) & set(seen[-25:])


def test_the_host_chooses_the_boards_language():
    evening = CodenamesEvening(language="nb")
    evening.does(HOST, "configure", settings={"language": "en"})
    assert set(next_board(evening)) <= set(cards("en"))


def test_own_words_are_used_alone_and_kept_for_a_later_party():
    earlier = CodenamesEvening(timer_s=90)
    earlier.is_handed(OWN, use="alone")
    first = next_board(earlier)
    later = CodenamesEvening(earlier=earlier.state)
    second = next_board(later)
    assert len(set(first + second) & set(OWN)) == 50
    assert (len(later.state.own_words), later.view().settings.timer_s) == (60, 90)


def test_exactly_25_own_words_fill_every_board():
    evening = CodenamesEvening()
    evening.is_handed(OWN[:25], use="alone")
    assert set(next_board(evening)) == set(next_board(evening)) == set(OWN[:25])


def test_a_few_own_words_mixed_in_come_up_at_once_and_can_be_switched_off():
    evening = CodenamesEvening()
    evening.is_handed(["Tante Bø", "TANTE  BØ", "Hav"], use="mixed")
    assert len(evening.state.own_words) == 2
    assert {"Tante Bø", "Hav"} < set(next_board(evening))
    evening.is_handed(OWN)
    evening.does(HOST, "configure", settings={"own_words": "off"})
    assert set(next_board(evening)) <= set(cards("nb"))


def test_a_list_that_will_not_do_is_refused_and_the_current_one_stays():
    evening = CodenamesEvening()
    evening.is_handed(OWN[:24])
    assert evening.refused(HOST, "configure", settings={"own_words": "alone"}) == "too_few_words"
    assert evening.is_handed(["a"] * 30, use="alone") == "too_few_words"
    assert evening.is_handed([]) == "too_few_words"
    assert evening.is_handed(["a"] * 10_001) == "too_many_words"
    for word in ("", "!", "x" * 33):
        assert evening.is_handed([word]) == "bad_word"
