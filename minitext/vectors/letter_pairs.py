"""Letter pairs: a fingerprint of style that hardly depends on the subject."""

from __future__ import annotations

from string import ascii_lowercase

import numpy as np

from minitext.core.arrays import Ints, offsets
from minitext.core.errors import InputError, check_count
from minitext.core.progress import track
from minitext.core.sparse import SparseTable
from minitext.fast.letter_runs import count_runs, digits_of
from minitext.text.documents import Document, Texts, as_documents
from minitext.text.tokens import fold

# Each character becomes a digit: one of these two, or 2 and up for the letters of the alphabet.
_OTHER_LETTER, _SPACE = 0, 1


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
    lowest = _SPACE if spaces else _SPACE + 1

    def counted(runs: Ints) -> Ints:
        return np.flatnonzero((digits_of(runs, base, length) >= lowest).all(axis=1))

    all_runs, all_times = [], []
    for document in track(documents, "counting letters"):
        runs, times = count_runs(_as_digits(document, letters, spaces), base, length)
        kept = counted(runs)
        all_runs.append(runs[kept])
        all_times.append(times[kept])
    runs = np.concatenate(all_runs)
    listed = counted(np.arange(base**length)) if length <= 2 else np.unique(runs)
    symbols = "? " + letters
    terms = ["".join(symbols[d] for d in run) for run in digits_of(listed, base, length).tolist()]
    return SparseTable(
        [document.row_name for document in documents],
        terms,
        offsets([len(row) for row in all_runs]),
        np.searchsorted(listed, runs),
        np.concatenate(all_times),
    )


def _as_digits(document: Document, letters: str, spaces: bool) -> Ints:
    """A digit for each character of the folded text. With `spaces`, one for each whole gap."""
    text = fold(f" {document.text} ")
    is_ascii = text.isascii()
    codes = np.frombuffer(
        text.encode("ascii" if is_ascii else "utf-32-le"), "u1" if is_ascii else "<u4"
    )
    digit_of = np.full(max(int(codes.max()), *map(ord, letters), 127) + 1, _SPACE, np.uint8)
    for code in [*range(128), *np.unique(codes[codes > 127]).tolist()]:
        if chr(code).isalpha():
            digit_of[code] = _OTHER_LETTER
    digit_of[list(map(ord, letters))] = 2 + np.arange(len(letters))
    digits = digit_of.take(codes)
    if np.count_nonzero(digits == _OTHER_LETTER) > np.count_nonzero(digits > _SPACE):
        raise InputError(
            f"most letters of document {document.name} are not among {letters}; "
            "use a method that counts words, or give its alphabet",
            option="alphabet",
        )
    if spaces:
        digits = digits[np.append(True, (digits[1:] != _SPACE) | (digits[:-1] != _SPACE))]
    return digits
