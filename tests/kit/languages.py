"""Looks a screen's sentences up in the languages' own files."""

import tomllib
from functools import cache
from importlib.resources import files

SCREEN_FILES = ("common", "kems", "codenames", "duet", "wordgames")
LONGEST_LANGUAGE = "fr"
"""tests/client/test_languages.py measures that it still is."""


@cache
def sentences_of(language, file):
    """Each sentence by its dotted key."""
    text = (files("kems.engine.languages") / language / f"{file}.toml").read_text("utf-8")
    return dict(_flattened(tomllib.loads(text), ()))


def _flattened(node, path):
    if isinstance(node, str):
        yield ".".join(path), node
    else:
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _flattened(child, (*path, str(key)))


def said(language, key, **values):
    """The sentence with a key such as "kems.changeSign", with its plain placeholders filled in."""
    file, _, key = key.partition(".")
    return sentences_of(language, file)[key].format(**values)
