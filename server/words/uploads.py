"""Reads a file that the host uploads. The code is pure, so that it can run in another process."""

import msgspec

from kems.engine.game import Refusal
from kems.server.words.answers import WordFileError
from kems.server.words.choices import Choices
from kems.server.words.reader import read_words


def words_in(data: bytes, query: dict[str, str]) -> bytes | Refusal:
    """A `WordList` as JSON."""
    try:
        return msgspec.json.encode(read_words(data, Choices.parse(query)))
    except WordFileError as error:
        return Refusal(error.code)
