"""Which words the next board is dealt from: the language, and the host's own list."""

from dataclasses import replace

from kems.engine.game import Language, Refusal, Step
from kems.engine.wordgames.deck import MAX_OWN_WORDS, OWN_WORDS_NEEDED
from kems.engine.wordgames.spelling import MAX_WORD_CHARS, distinct, fits_a_card, tidy
from kems.engine.wordgames.state import OwnWordsUse, W, WordSettings

SAVED_APART = ("own_words", "used_words")


def in_language(state: W, language: Language) -> W:
    return replace(state, settings=replace(state.settings, language=language))


def with_settings(state: W, settings: WordSettings) -> Step[W]:
    if len(state.own_words) < OWN_WORDS_NEEDED[settings.own_words]:
        return Step(state, refusal=Refusal("too_few_words"))
    return Step(replace(state, settings=settings))


def as_cards(typed: tuple[str, ...]) -> tuple[str, ...] | Refusal:
    if len(typed) > MAX_OWN_WORDS:
        return Refusal("too_many_words")
    words = distinct(map(tidy, typed))
    misfit = next((word for word in words if not fits_a_card(word)), None)
    return words if misfit is None else Refusal("bad_word", word=misfit[:MAX_WORD_CHARS])


def take_list(
    state: W, name: str, words: tuple[str, ...], use: OwnWordsUse, language: Language | None = None
) -> Step[W]:
    """The words must have been through `as_cards`.

    A board that is already dealt does not change.
    """
    if len(words) < OWN_WORDS_NEEDED[use]:
        return Step(state, refusal=Refusal("too_few_words"))
    settings = replace(state.settings, own_words=use, own_list=name, list_language=language)
    return Step(replace(state, settings=settings, own_words=words))
