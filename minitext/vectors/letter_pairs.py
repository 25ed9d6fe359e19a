"""Letter pairs: a fingerprint of style that hardly depends on the subject."""

import unicodedata
from collections.abc import Iterable
from string import ascii_lowercase

import numpy as np

from minitext.core.arrays import Array, Ints, offsets
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.text.documents import Document, Texts, as_documents
from minitext.text.tokens import fold

# Each character becomes a digit: one of these two, or 2 and up for the letters of the alphabet.
_OTHER_LETTER, _SPACE = 0, 1
_BLOCK = 2**16  # characters at a time, so that the arrays stay in the processor's cache
_MAX_BINS = 2**15


def count_letter_pairs(
    texts: Texts, length: int = 2, spaces: bool = False, alphabet: str = ascii_lowercase
) -> SparseTable:
    """How often each run of `length` letters occurs within the words of each text.

    Case is ignored, and a letter outside the alphabet (by default é too) ends a run. With
    `spaces`, each gap between words, and each end of the text, counts as one more letter, " ".
    Single letters and pairs have a column each; longer runs have one if they occur.

    >>> pairs = count_letter_pairs(["The theme"])
    >>> pairs.shape, pairs["th"].item(), pairs["et"].item()
    ((1, 676), 2, 0)
    """
    check_count(length, "the length of a run")
    letters = "".join(sorted(set(fold(alphabet)) - set(" '\n")))
    base = len(letters) + 2
    if not 0 < len(letters) < 250 or length > 62 / np.log2(base):
        raise InputError(f"cannot count runs of {length} from an alphabet of {len(letters)}")
    documents = list(as_documents(texts))
    if not documents:
        raise InputError("there are no texts to count")
    reader, lowest = _DigitReader(letters), _SPACE if spaces else _SPACE + 1

    def counted(runs: Ints) -> Ints:
        return np.flatnonzero((_digits_of(runs, base, length) >= lowest).all(axis=1))

    all_runs, all_times = [], []
    for document in track(documents, "counting letters"):
        runs, times = _tally(reader.digits(document, spaces), base, length)
        kept = counted(runs)
        all_runs.append(runs[kept])
        all_times.append(times[kept])
    runs = np.concatenate(all_runs)
    listed = counted(np.arange(base**length)) if length <= 2 else np.unique(runs)
    symbols = "? " + letters
    terms = ["".join(symbols[d] for d in run) for run in _digits_of(listed, base, length).tolist()]
    return SparseTable(
        [document.name for document in documents],
        terms,
        offsets([len(row) for row in all_runs]),
        np.searchsorted(listed, runs),
        np.concatenate(all_times),
    )


def _tally(digits: Ints, base: int, length: int) -> tuple[Ints, Ints]:
    """Read each run of digits as one number, and count the numbers."""
    count = max(0, len(digits) - length + 1)
    runs: Array = digits[:count].astype(np.int16 if base**length <= _MAX_BINS else np.int64)
    for place in range(1, length):
        runs *= base
        runs += digits[place : place + count]
    if base**length > _MAX_BINS:
        return np.unique(runs, return_counts=True)
    times = np.zeros(base**length, int)
    for start in range(0, count, _BLOCK):
        times += np.bincount(runs[start : start + _BLOCK], minlength=len(times))
    return np.flatnonzero(times), times[times > 0]


def _digits_of(runs: Ints, base: int, length: int) -> Ints:
    return runs[:, None] // base ** np.arange(length - 1, -1, -1) % base


class _DigitReader:
    """Turns characters into digits by table, deciding about each when it first meets it."""

    def __init__(self, letters: str) -> None:
        self._letters = letters
        self._table = np.zeros(0x110000, np.uint8)
        self._learn(range(128))
        self._ascii_table = self._table[:256].tobytes()

    def digits(self, document: Document, spaces: bool) -> Ints:
        digits = self._translate(f" {document.text} ")
        if np.count_nonzero(digits == _OTHER_LETTER) > np.count_nonzero(digits > _SPACE):
            raise InputError(
                f"most letters of document {document.name} are not among {self._letters}; "
                "give its alphabet (--alphabet), or use a method that counts words"
            )
        if spaces:
            digits = digits[np.append(True, (digits[1:] != _SPACE) | (digits[:-1] != _SPACE))]
        return digits

    def _translate(self, text: str, folded: bool = False) -> Ints:
        # The quick way for ASCII. Every other character becomes a "?", and is put right below.
        plain = text.encode("ascii", "replace")
        digits = np.frombuffer(bytearray(plain).translate(self._ascii_table), np.uint8)
        if text.isascii():
            return digits
        codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
        exotic = np.flatnonzero(codes > 127)
        distinct = np.unique(codes[exotic]).tolist()
        if not folded and any(map(_needs_context, map(chr, distinct))):
            return self._translate(fold(text), folded=True)
        self._learn(distinct)
        digits[exotic] = self._table[codes[exotic]]
        return digits

    def _learn(self, codes: Iterable[int]) -> None:
        for code in codes:
            character = fold(chr(code))[0]
            if character in self._letters:
                self._table[code] = 2 + self._letters.index(character)
            else:
                self._table[code] = _OTHER_LETTER if character.isalpha() else _SPACE


def _needs_context(character: str) -> bool:
    """True for what no table can fold: a separate accent, a ligature, a capital sigma."""
    return (
        len(fold(character)) != 1
        or unicodedata.category(character)[0] == "M"
        or character == "Σ"  # it becomes ς at the end of a word
        or "\u1100" <= character <= "\u11ff"  # the pieces of a Korean syllable
    )
