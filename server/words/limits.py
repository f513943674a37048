"""How much of a word list is read before it is refused."""

from kems.engine.wordgames.deck import MAX_OWN_WORDS

MAX_FILE_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 4_000_000
# This counts from A1 to the last row and column in use, including empty cells.
MAX_SHEET_CELLS = 2_000_000
# This limits the number of filled cells times the length of the longest text.
MAX_SHEET_CHARS = 100_000_000
MAX_ENTRIES = 5 * MAX_OWN_WORDS
MAX_COLUMNS_OFFERED = 30
