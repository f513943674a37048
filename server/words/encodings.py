"""Bytes to text."""

from kems.server.words.answers import WordFileError
from kems.server.words.limits import MAX_FILE_BYTES

CODECS = {
    "utf-8": "utf-8",
    "utf-16": "utf-16",
    "windows-1252": "cp1252",
    "macintosh": "mac-roman",
    "ms-dos": "cp850",
}
_NAMES = {codec: name for name, codec in CODECS.items()} | {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "utf-16-le": "utf-16",
    "utf-16-be": "utf-16",
    "utf-32": "utf-32",
}


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if encoding:
        return data.decode(CODECS[encoding], "replace"), encoding
    from chardet import detect  # Slow to import, and seldom needed.

    # MS-DOS may end a file with Ctrl-Z, which makes a short list look like binary data.
    body = data.removesuffix(b"\x1a")
    guess = detect(body, max_bytes=MAX_FILE_BYTES, include_encodings=_NAMES, compat_names=False)
    if not (codec := guess["encoding"]):
        raise WordFileError("wrong_kind")
    try:
        return data.decode(codec), _NAMES[codec]
    except UnicodeDecodeError as error:
        raise WordFileError("damaged") from error
