"""Assignment 5: what word comes next? The handout is prediction.md.

Check your work with `minitext check prediction`.
Run the study with `python prediction.py [CORPUS]`.
"""

import random
import re
import sys
from collections import Counter
from collections.abc import Collection
from typing import Any

Sentence = list[str]
Counts = dict[tuple[str, ...], int]  # such as {("of", "the"): 2}; a single word is ("of",)

LINK_STARTS = ("http://", "https://", "www.", "#", "@")
# Finds each word, with any apostrophes and hyphens inside it, and each mark that ends a sentence.
TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[.!?]")
IRREGULAR = {"can't": ["can", "not"], "won't": ["will", "not"], "it's": ["it", "is"]}
ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}


def corpus_size(lines: list[str]) -> tuple[int, int, int]:
    """Return (bytes, lines, words) in all. No line is blank.

    A line has len(line.encode()) bytes. Its words are whatever white space separates.

    >>> corpus_size(["café au lait", "for two"])
    (20, 2, 5)
    """
    raise NotImplementedError


def sample_lines(lines: list[str], n: int) -> list[str]:
    """Return n of the lines, in any order, chosen at random with no line taken twice.

    Every choice is equally likely, and n <= len(lines). Two equal lines count as two lines.
    Do not seed the generator.

    >>> sorted(sample_lines(["a", "b"], 2))
    ['a', 'b']
    """
    raise NotImplementedError


def remove_links(line: str) -> str:
    """Return the line with "." in place of each piece that begins with one of LINK_STARTS.

    The pieces are what white space separates. Join them with spaces.

    >>> remove_links("Thanks @cook for www.example.org today")
    'Thanks . for . today'
    """
    raise NotImplementedError


def tokenize(line: str) -> list[str]:
    """Return the tokens that TOKEN finds once the line is in lower case and ’ has become '.

    Put "." in place of "!", of "?" and of every token that has a digit in it.

    >>> tokenize("I’m 2nd, well-fed!")
    ["i'm", '.', 'well-fed', '.']
    """
    raise NotImplementedError


def expand_contractions(tokens: list[str]) -> list[str]:
    """Return a new list in which each contraction has become two words.

    A token in IRREGULAR becomes the two words given there. Any other that has one of ENDINGS
    becomes its beginning and the ending's full word. Every other token stays as it is.

    >>> expand_contractions(["i", "can't", "they're", "dog's"])
    ['i', 'can', 'not', 'they', 'are', "dog's"]
    """
    raise NotImplementedError


def clean_line(line: str, bad_words: Collection[str]) -> list[Sentence]:
    """Remove links, tokenize and expand; then return the runs of words, none of them empty.

    A run ends at each "." and at each word in `bad_words`, and neither is kept.

    >>> clean_line("I'm in! Bring darn cups @cook", ["darn"])
    [['i', 'am', 'in'], ['bring'], ['cups']]
    """
    raise NotImplementedError


def count_ngrams(sentences: list[Sentence], n: int) -> Counts:
    """Return {tuple of n neighbouring words: count}. No n-gram spans two sentences.

    >>> count_ngrams([["one", "of", "us"], ["one", "of"]], 2)
    {('one', 'of'): 2, ('of', 'us'): 1}
    """
    raise NotImplementedError


def coverage(counts: Counts, share: float) -> int:
    """Return how few n-grams are enough to make up at least this share of all the counts.

    `counts` is not empty, and 0 < share <= 1.

    >>> coverage({("a",): 1, ("the",): 6, ("of",): 3}, 0.75)
    2
    """
    raise NotImplementedError


def prune(counts: Counts, min_count: int) -> Counts:
    """Return a new dictionary of only the n-grams that occur at least `min_count` times.

    >>> prune({("of", "the"): 4, ("of", "us"): 3}, 4)
    {('of', 'the'): 4}
    """
    raise NotImplementedError


def next_word_probs(counts: Counts, context: tuple[str, ...]) -> dict[str, float]:
    """Return {word: probability} for each word that follows the context; {} if none does.

    `context` is a tuple one word shorter than the n-grams, so () for single words. Divide each
    word's count by the total count of the n-grams that begin with the context.

    >>> next_word_probs({("of", "the"): 3, ("of", "us"): 1, ("in", "a"): 5}, ("of",))
    {'the': 0.75, 'us': 0.25}
    """
    raise NotImplementedError


def predict(tables: list[Counts], words: list[str]) -> list[str]:
    """Return up to five different words to follow `words`, best first.

    tables[0] counts single words, tables[1] pairs, and so on. Start with the longest context at
    the end of `words` that there is a table for, and take its followers from the likeliest down.
    Then top up from each shorter context in turn, down to the empty one. `words` may be empty.
    Equally likely words may come in any order.

    >>> predict([{("the",): 9, ("us",): 2, ("of",): 1}, {("of", "us"): 1}], ["one", "of"])
    ['us', 'the', 'of']
    """
    raise NotImplementedError


def accuracy(tables: list[Counts], sentences: list[Sentence]) -> tuple[float, float]:
    """Return the shares of words that were `predict`'s first choice, and among its five.

    Test every word but the first of each sentence, from the words before it in that sentence.
    There is at least one such word, and tables[0] is not empty.

    >>> accuracy([{("the",): 9, ("us",): 2}], [["of", "the", "us"]])
    (0.5, 1.0)
    """
    raise NotImplementedError


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: with your functions, build a predictor from a folder of texts, and test it."""
    import minitext as mt
    from minitext.course.studies import show, study_lines

    lines = study_lines(corpus)
    print("{:,} bytes, {:,} lines, {:,} words".format(*corpus_size(lines)))
    random.seed(0)
    training, held_out = mt.hold_out(sample_lines(lines, min(len(lines), 30_000)))
    sentences = [words for line in training for words in clean_line(line, mt.PROFANITY)]
    tables = [count_ngrams(sentences, n) for n in (1, 2, 3, 4)]
    print("\nn  different  cover half  commonest")
    for n, counts in enumerate(filter(None, tables), 1):
        commonest = " ".join(max(counts, key=counts.__getitem__))
        print(f"{n}  {len(counts):9,}  {coverage(counts, 0.5):10,}  {commonest}")

    pruned = [prune(counts, 4 if corpus else 2) for counts in tables]
    print()
    for text in ("of", "one of", "at the end of", "I don't"):
        print(f"{text} ->", *predict(pruned, clean_line(text, [])[-1]))
    tests = [words for line in held_out for words in clean_line(line, mt.PROFANITY)][:100]
    print("\nOn held-out text: first {:.1%}, among five {:.1%}".format(*accuracy(pruned, tests)))
    show("prediction", lambda plots: plots.rank_frequency(mt.count_ngrams(sentences)))
    return {"tables": tables, "sentences": sentences, "training": training, "held_out": held_out}


if __name__ == "__main__":
    study(*sys.argv[1:])
