"""Getting a corpus of lines ready for a next-word model: its size, a sample, and a test set."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from minitext.core.arrays import generator
from minitext.core.errors import InputError, check_count, check_not_string
from minitext.core.listings import Strings
from minitext.core.tables import Table
from minitext.text.documents import Texts, as_documents


def text_lines(texts: Texts) -> Strings:
    r"""The lines of the texts that are not blank.

    >>> text_lines(["a\n\nb", "c"])
    ['a', 'b', 'c']
    """
    lines = (line for each in as_documents(texts) for line in each.text.split("\n"))
    return Strings(filter(str.strip, lines))


def corpus_sizes(texts: Texts) -> Table:
    r"""Each document's UTF-8 bytes, lines that are not blank, and words between spaces.

    >>> corpus_sizes(["Café au lait\nfor two"])
       bytes  lines  words
    0     21      2      5
    """
    documents = list(as_documents(texts))
    sizes = [
        (
            len(each.text.encode(errors="replace")),
            len(lines),
            sum(len(line.split()) for line in lines),
        )
        for each in documents
        for lines in [text_lines([each])]
    ]
    names = [document.row_name for document in documents]
    return Table(np.array(sizes, int).reshape(-1, 3), names, ["bytes", "lines", "words"])


def sample_lines(lines: Sequence[str], how_many: int, seed: int = 0) -> Strings:
    """A random choice of lines, none twice, in the order that they had.

    >>> len(set(sample_lines(["a", "b", "c", "d"], 3)))
    3
    """
    check_not_string(lines, "lines")
    check_count(how_many, "the size of the sample", least=0)
    if how_many > len(lines):
        raise InputError(f"cannot sample {how_many:,} of {len(lines):,} lines")
    chosen = generator(seed).choice(len(lines), how_many, replace=False)
    return Strings(lines[position] for position in np.sort(chosen))


def hold_out(lines: Sequence[str], every: int = 10) -> tuple[Strings, Strings]:
    """The lines to train on, and the 10th, 20th, ... lines to test on.

    >>> hold_out(["a", "b", "c", "d"], every=2)
    (['a', 'c'], ['b', 'd'])
    """
    check_not_string(lines, "lines")
    check_count(every, "the step between held-out lines", least=2)
    if len(lines) < every:
        raise InputError(f"holding out one line in {every} needs more than {len(lines)} lines")
    training = Strings(line for number, line in enumerate(lines, 1) if number % every)
    return training, Strings(lines[every - 1 :: every])
