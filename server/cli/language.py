"""The terminal's language, and its sentences."""

import locale
import re
import tomllib
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from importlib.resources import files
from typing import Any, get_args

from kems.engine.game import Language
from kems.server.store.notices import Notice


def sentences(language: Language, section: str = "starting") -> dict[str, str]:
    return dict(_read(language, "terminal.toml")[section])


def worded(notice: Notice, language: Language) -> str:
    return sentences(language, "saving")[notice.code].format(**asdict(notice))


def system_language() -> Language:
    with suppress(ValueError):
        return language_of(locale.getlocale()[0] or "")
    return "en"


def language_of(locale_name: str) -> Language:
    """The name is such as nn_NO, or on Windows nn-NO or Norwegian-Nynorsk_Norway."""
    without_country = re.split(r"_|-[A-Z]{2}$", locale_name)[0]
    languages: tuple[Language, ...] = get_args(Language)
    for word in reversed(re.findall(r"\w+", without_country.lower())):
        for language in languages:
            if word == language or word in _read(language, "language.toml")["also_for"]:
                return language
    return "en"


@cache
def _read(language: Language, name: str) -> dict[str, Any]:
    file = files("kems.engine.languages") / language / name
    return tomllib.loads(file.read_text("utf-8-sig"))
