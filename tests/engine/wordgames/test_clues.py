"""What a spymaster is told about a clue. test_words.py has the plainest cases."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kems.engine.languages import VOCABULARIES
from kems.engine.languages.vocabulary import Vocabulary
from kems.engine.wordgames.clues import WARNINGS, Fault, fault
from kems.engine.wordgames.lexicon import cards, easy_cards, forms, guess_language
from kems.engine.wordgames.spelling import tidy


def cases(**texts):
    rows = [(*pair.split("/"), language) for language in texts for pair in texts[language].split()]
    return pytest.mark.parametrize("card, clue, language", rows)


def verdict(card, clue, language="nb"):
    found = fault(tidy(clue), (card,), language)
    return found and found.code


@cases(
    nb="vær/mester vær/sommer vær/kilometer vær/lærer ring/regjering"
    " sel/trussel tur/kultur fisk/geografisk sal/salt",
    en="ant/elephant ant/important lead/grilled sting/interesting table/comfortable"
    " ship/partnership shed/finished car/carpet",
)
def test_a_word_that_holds_a_card_by_chance_goes_through_in_silence(card, clue, language):
    assert verdict(card, clue, language) is None


@cases(
    nb="sol/solskinn vær/værmelding vær/regnvær ring/giftering ring/nøkkelring te/tekopp"
    " buss/bussjåfør park/fornøyelsespark bok/kokebøker hund/hundekjeks",
    en="sun/sunshine rain/raincoat ant/anthill man/policemen ring/earring ship/spaceship"
    " tooth/toothbrush ball/snowballs",
)
def test_an_everyday_compound_gets_a_warning(card, clue, language):
    assert verdict(card, clue, language) == "likely_compound"


@cases(
    nb="Fiskekake/kake Fiskekake/fisk Fiskekake/kaker stormkjøkken/kjøkken",
    en="rainbow/bow Lighthouse/house",
)
def test_a_part_of_a_compound_card_gets_a_warning(card, clue, language):
    assert verdict(card, clue, language) == "likely_compound"


@cases(
    nb="sko/skoa ledning/ledninga dronning/dronninga måke/måket hull/huller sirkus/sirkuser"
    " snegl/snegle krydder/krydderne Tannlege/tannlegen Bror/brødre kafé/kafe",
    en="Woman/women Swim/swam Lighthouse/lighthouses Daisy/daisies",
)
def test_a_known_form_of_a_card_is_refused(card, clue, language):
    assert verdict(card, clue, language) == "visible_word"


@pytest.mark.parametrize(
    "card, clue",
    [
        ("l\u2019école", "école"),
        ("l\u2019école", "ecole"),
        ("école", "l'école"),
        ("l'eau", "d\u2019eau"),
        ("en stige", "stigen"),
        ("å padle", "padle"),
        ("der Hund", "hund"),
        ("µm", "µM"),
    ],
)
def test_a_word_behind_an_article_or_an_apostrophe_is_refused(card, clue):
    assert verdict(card, clue) == "visible_word"


def test_an_article_has_no_forms_and_makes_no_compounds():
    assert verdict("the moon", "therapist", "en") is verdict("en stige", "ener") is None


@cases(
    nb="Søster/søstre Fetter/fettere Museum/museet Akvarium/akvarier Kokebok/kokebøker Oter/oteren"
    " Brannmann/brannmenn kafé/kafeen Hyggelig/hyggelige Onkel/onkler Medlem/medlemmer Hylle/hylla"
    " Lærer/lærerne jord/jordas Padlet/padler Masse/Maße",
    en="Werewolf/werewolves Postman/postmen Panic/panicked Café/cafes Hug/hugging ticket/ticketed"
    " picnic/picnicking pedal/pedalling",
)
def test_a_guessed_form_gets_a_warning(card, clue, language):
    assert verdict(card, clue, language) == "likely_form"


@cases(nb="dør/dø helt/hele sang/synge rev/rive mine/min", en="saw/seen can/could bit/bite")
def test_a_form_of_another_word_that_is_spelt_like_the_card_only_warns(card, clue, language):
    assert verdict(card, clue, language) == "likely_form"


def test_each_card_of_a_mixed_board_is_checked_in_its_own_language():
    board = ("mouse", "hav", "fiskekake")
    assert fault("havet", board, "en") is None
    assert fault("havet", board, "en", "nb") == Fault("visible_word", "hav")
    assert fault("fiskekaken", board, "en", "nb") == Fault("visible_word", "fiskekake")
    assert fault("mice", board, "en", "nb") == Fault("visible_word", "mouse")


def test_a_new_language_is_only_data(monkeypatch):
    german = Vocabulary(
        cards="hund/m haus//häuser tür/m",
        easy_cards="",
        irregular="",
        endings={"m": "-e -en"},
        plain_endings="-en",
        likely_endings="-e -n -s",
        spelling=(("e-e", "e"),),
        articles="der die das",
    )
    monkeypatch.setitem(VOCABULARIES, "xx", german)
    board = ("der Hund", "Haus", "die Katze", "Igel")
    verdicts = [fault(clue, board, "xx") for clue in ("Häuser", "Katzen", "Igels", "Hundehütte")]
    assert [each.code for each in verdicts] == [
        *["visible_word"] * 2,
        "likely_form",
        "likely_compound",
    ]


@cases(
    nb="sau/saus lær/lærer mage/mager kam/kammer rose/rosé vær/er Bo/boa Rask/raskest stige/steg",
    en="rug/rugged flat/flatter wind/wound sky/skied Wick/wicked",
)
def test_a_form_that_may_be_a_word_of_its_own_can_be_insisted_on(card, clue, language):
    assert verdict(card, clue, language) == "likely_form"
    assert {"likely_form", "likely_compound"} == WARNINGS


def test_a_warning_about_one_card_never_hides_a_refusal_about_another():
    assert fault("saus", ("sau", "Saus"), "nb") == Fault("visible_word", "Saus")


@cases(nb="t-skjorte/skjorte t-skjorte/skjorta", en="Spider-Man/spider Spider-Man/men")
def test_half_of_a_hyphenated_card_gets_a_warning(card, clue, language):
    assert verdict(card, clue, language) == "likely_compound"


@pytest.mark.parametrize("clue", ["ต้นไม้", "किताब", "தமிழ்", "می\u200cروم", "क्\u200dष"])
def test_a_word_with_combining_marks_or_joiners_is_one_word(clue):
    assert fault(clue, ("hav",), "nb") is None
    assert fault(clue, (clue,), "nb") == Fault("visible_word", clue)


def test_words_that_differ_only_in_their_marks_are_different_words():
    assert verdict("काम", "कम") is None


def test_a_joiner_does_not_disguise_a_card():
    assert fault("ha\u200dv", ("hav",), "nb") == Fault("visible_word", "hav")


@pytest.mark.parametrize(
    "clue, expected",
    [
        ("stort hav", Fault("not_one_word")),
        ("stort hav 2", Fault("not_one_word")),
        ("hav 10", Fault("clue_has_number")),
        ("2 bølger", Fault("clue_has_number")),
        ("bølge, 12", Fault("clue_has_number")),
        ("hav.", Fault("clue_has_sign", ".")),
        ("bølge !", Fault("clue_has_sign", "!")),
        ("salt/vann", Fault("clue_has_sign", "/")),
        ("bølge-", Fault("clue_has_sign", "-")),
        ("hav3", Fault("visible_word", "hav")),
        ("havet-2", Fault("visible_word", "hav")),
        ("007", None),
        ("R2D2", None),
        ("1814", None),
    ],
)
def test_each_refusal_names_its_own_cause(clue, expected):
    assert fault(clue, ("hav",), "nb") == expected


@given(st.text(max_size=12), st.text(max_size=12), st.sampled_from(list(VOCABULARIES)))
def test_any_text_gets_an_answer_and_a_card_is_never_its_own_clue(clue, card, language):
    clue, card = tidy(clue), tidy(card)
    fault(clue, (card,), language)
    assert fault(card, (card,), language).code not in WARNINGS


@pytest.mark.parametrize("language", VOCABULARIES)
def test_children_have_over_200_short_words_each_with_listed_forms(language):
    easy = easy_cards(language)
    assert len(set(easy)) == len(easy) > 200
    assert all(word.isalpha() and word.islower() and len(word) <= 9 for word in easy)
    for entry in VOCABULARIES[language].easy_cards.split():
        assert ("/" in entry) != (entry.partition("/")[0] in cards(language))


def test_the_childrens_words_carry_their_forms_and_stay_out_of_the_standard_list():
    assert "gulrot" in easy_cards("nb") and "gulrot" not in cards("nb")
    assert "gulrøttene" in forms("gulrot", "nb")
    assert verdict("høne", "høns") == verdict("gulrot", "gulrøtter") == "visible_word"


@cases(
    de="hund/Hunde haus/Häuser insel/Inseln fuß/Füße",
    fr="cheval/chevaux bateau/bateaux œil/yeux château/chateau danse/danser",
    es="pez/peces león/leones gato/gata árbol/arbol",
    nn="nøkkel/nøklane bok/bøker auge/augo hest/hestar",
)
def test_each_language_refuses_its_own_forms(language, card, clue):
    assert verdict(card, clue, language) == "visible_word"


@cases(de="bär/Bar eis/Reis", fr="pain/pin mer/mère", es="caña/cana pato/patio", nn="sau/saus")
def test_each_language_allows_a_word_that_only_looks_alike(language, card, clue):
    assert verdict(card, clue, language) != "visible_word"


@pytest.mark.parametrize(
    "words, language",
    [
        ("Schmetterling Frühstück Freundschaft Zeitung Geburtstag", "de"),
        ("anniversaire boulangerie grenouille vacances chaussure", "fr"),
        ("cumpleaños desayuno murciélago vacaciones biblioteca", "es"),
        ("sommerfugl frokost vennskap bursdag kjøleskap", "nb"),
    ],
)
def test_the_language_of_a_list_is_guessed_from_words_that_are_on_no_card(words, language):
    assert guess_language(words.split()) == language
