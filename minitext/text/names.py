"""The names of people and places, found by their capitals."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from minitext.core.arrays import Array, Ints
from minitext.core.listings import WordList
from minitext.fast.lexicon import Lexicon, rough_cutter
from minitext.text.documents import Texts, as_documents
from minitext.text.tokens import space_words

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_ARTICLES = re.compile(
    r"d(?:er|ie|as|em|en|es)|(?:k?ein|[mds]ein|ihr|unser|dies|jen|jed|all)(?:e[mnrs]?)?"
    r"|[aiv]o?m|zu[mr]|beim|[ai]ns"
)


def find_names(texts: Texts) -> WordList:
    """The words that start with a capital more often than not.

    In German so does every noun. But a noun mostly has an article before it, and turns up in many
    works, where a name does not.

    >>> sorted(find_names(["The rose that Emma gave to the man", "the end"]))
    ['emma']
    """
    by_work: dict[str, list[str]] = {}
    for document in as_documents(texts):
        by_work.setdefault(document.work, []).append(document.text)
    lexicon = Lexicon(_mark_capitals, rough_cutter(keep="'", lower=False))
    marked = lexicon.streams("\n".join(pieces) for pieces in by_work.values())
    words, plain_of = np.unique([word.lstrip("^") for word in lexicon.words], return_inverse=True)
    works = [plain_of[each] for each in marked]
    uses = _uses(works, len(words))
    has_capital = np.array([word.startswith("^") for word in lexicon.words], bool)
    is_name = (
        _uses([w[has_capital[m]] for w, m in zip(works, marked, strict=True)], len(words))
        > uses / 2
    )
    is_article = np.array([bool(_ARTICLES.fullmatch(word)) for word in words.tolist()], bool)
    if uses[np.isin(words, ["der", "die", "und"])].sum() > 0.03 * uses.sum():
        is_name &= ~_is_german_noun(works, uses, is_article)
    return WordList(words[is_name].tolist())


def _is_german_noun(works: Sequence[Ints], uses: Ints, is_article: Array) -> Array:
    # An adjective may stand between the two.
    after_article = [w[2:][is_article[w[1:-1]] | is_article[w[:-2]]] for w in works]
    is_noun = _uses(after_article, len(uses)) > 0.3 * uses
    if len(works) >= 5:
        in_one_work = np.zeros(len(uses), int)
        for work in works:
            in_one_work = np.maximum(in_one_work, _uses([work], len(uses)))
        is_noun &= in_one_work < 0.4 * uses
    return np.asarray(is_noun)


def _uses(works: Sequence[Ints], words: int) -> Ints:
    return np.bincount(np.concatenate(works), minlength=words)


def _mark_capitals(chunks: str) -> str:
    """The words of each line, with ^ before the last part of each that had a capital."""

    def marked(found: re.Match[str]) -> str:
        parts = (
            found[0].lower().split()
            if found[0].isascii() and found[0].isalpha()
            else space_words(found[0]).split()
        )
        has_capital = found[0] != found[0].lower()
        return f" {' '.join(parts[:-1])} {'^' * has_capital}{parts[-1]} " if parts else " "

    return "\n".join("".join(map(marked, _WORD.finditer(line))) for line in chunks.split("\n"))
