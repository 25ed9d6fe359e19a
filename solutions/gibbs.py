"""Assignment 4b: a topic model that does not collapse. The handout is gibbs.md.

Check your work with `minitext check gibbs`.
Run the study with `python gibbs.py [CORPUS]`.
"""

import itertools
import math
import random
import sys
from typing import Any

Texts = list[list[str]]  # each text is a list of words
Labels = list[list[int]]  # labels[t][i] is the topic of texts[t][i], from 0 to k - 1
Tally = list[int]  # a count for each topic

ALPHA, BETA = 0.1, 0.01


def random_labels(texts: Texts, k: int) -> Labels:
    """Return a topic for each use of each word: any of the k, with equal chances, independently.

    >>> random_labels([["sea", "sea"], ["sky"]], 1)
    [[0, 0], [0]]
    """
    return [[random.randrange(k) for _ in text] for text in texts]


def text_tallies(labels: Labels, k: int) -> list[Tally]:
    """Return, for each text, how many of its words have each of the k topics.

    >>> text_tallies([[0, 2, 2], [1]], 3)
    [[1, 0, 2], [0, 1, 0]]
    """
    return [[row.count(topic) for topic in range(k)] for row in labels]


def word_tallies(texts: Texts, labels: Labels, k: int) -> dict[str, Tally]:
    """Return {word: how many of its uses, in all the texts, have each of the k topics}.

    >>> word_tallies([["sea", "sky"], ["sea"]], [[0, 1], [1]], 2)
    {'sea': [1, 1], 'sky': [0, 1]}
    """
    tallies: dict[str, Tally] = {}
    for text, row in zip(texts, labels):
        for word, topic in zip(text, row):
            tallies.setdefault(word, [0] * k)[topic] += 1
    return tallies


def topic_weights(in_text: Tally, of_word: Tally, sizes: Tally, vocabulary: int) -> list[float]:
    """Return (in_text + ALPHA) * (of_word + BETA) / (size + vocabulary * BETA) for each topic.

    `vocabulary` is the number of different words. The weights need not add up to 1.

    >>> [round(weight, 4) for weight in topic_weights([2, 0], [1, 1], [9, 1], 100)]
    [0.2121, 0.0505]
    """
    return [
        (here + ALPHA) * (uses + BETA) / (size + vocabulary * BETA)
        for here, uses, size in zip(in_text, of_word, sizes)
    ]


def draw(weights: list[float]) -> int:
    """Return an index at random, with a chance in proportion to its weight.

    No weight is negative, and at least one is above 0.

    >>> draw([0, 0.002, 0])
    1
    """
    return random.choices(range(len(weights)), weights)[0]


def resample(old: int, in_text: Tally, of_word: Tally, sizes: Tally, vocabulary: int) -> int:
    """Return a new topic for one use of a word, and move that use to it in the three tallies.

    The tallies count the use under `old`. Take it out of all three, `draw` by the `topic_weights`
    of what is left, and put it in under the topic that was drawn. Change the lists in place.

    >>> resample(0, [3], [2], [9], 5)
    0
    """
    for tally in (in_text, of_word, sizes):
        tally[old] -= 1
    new = draw(topic_weights(in_text, of_word, sizes, vocabulary))
    for tally in (in_text, of_word, sizes):
        tally[new] += 1
    return new


def sweep(texts: Texts, labels: Labels, k: int, vocabulary: int) -> Labels:
    """Return new labels, from one `resample` of each word of each text, in order.

    Make the tallies once, at the start: a topic's size is its number of uses in all the texts.
    Each draw sees the moves before it. Do not change `labels`.

    >>> sweep([["sea", "sky"]], [[0, 0]], 1, 2)
    [[0, 0]]
    """
    in_texts, of_words = text_tallies(labels, k), word_tallies(texts, labels, k)
    sizes = [sum(column) for column in zip(*in_texts)]
    return [
        [resample(old, in_text, of_words[word], sizes, vocabulary) for word, old in zip(text, row)]
        for text, row, in_text in zip(texts, labels, in_texts)
    ]


def top_words(tallies: dict[str, Tally], topic: int, n: int) -> list[str]:
    """Return the n words with most uses in the topic, or fewer if it has fewer.

    `tallies` is from `word_tallies`. Put the most used first, and equal ones in alphabetical order.

    >>> top_words({"sky": [2, 0], "sea": [2, 1], "oar": [0, 4]}, 0, 3)
    ['sea', 'sky']
    """
    ranked = sorted((-tally[topic], word) for word, tally in tallies.items() if tally[topic])
    return [word for _, word in ranked[:n]]


def npmi(a: str, b: str, texts: Texts) -> float:
    """Return ln(p(a and b) / (p(a) * p(b))) / -ln(p(a and b)), for two different words.

    Each p is the share of the texts that have the word, or both. Return -1 if no text has both,
    and 1 if every text has.

    >>> npmi("sea", "oar", [["sea", "oar", "sea"], ["sky"]])
    1.0
    """
    both = sum(a in text and b in text for text in texts) / len(texts)
    if both in (0, 1):
        return 1 if both else -1
    p_a, p_b = (sum(word in text for text in texts) / len(texts) for word in (a, b))
    return math.log(both / (p_a * p_b)) / -math.log(both)


def coherence(words: list[str], texts: Texts) -> float:
    """Return the mean `npmi` of all pairs of the words. There are two or more, each once.

    >>> round(coherence(["sea", "oar", "sky"], [["sea", "oar"], ["sky"]]), 3)
    -0.333
    """
    scores = [npmi(a, b, texts) for a, b in itertools.combinations(words, 2)]
    return sum(scores) / len(scores)


def study(corpus: str | None = None, k: int = 8, sweeps: int = 60) -> dict[str, Any]:
    """Ready-made: with your functions, fit LDA, and set it beside the collapsing sampler."""
    import minitext as mt
    from minitext.course.studies import scoreboard, study_passages

    texts = study_passages(corpus)
    counts = mt.count_terms([" ".join(text) for text in texts], tokenizer=str.split)

    def fit(vocabulary: int) -> Labels:
        random.seed(0)
        labels = random_labels(texts, k)
        for _ in range(sweeps):
            labels = sweep(texts, labels, k, vocabulary)
        return labels

    def topics_of(labels: Labels) -> Texts:
        tallies = word_tallies(texts, labels, k)
        return [top_words(tallies, topic, 10) for topic in range(k)]

    labels = fit(len(counts.terms))
    models = {
        "the sampler (assignment 4)": mt.TopicSampler(counts, k).run(100_000).top_words(10),
        # So vast a vocabulary drowns every topic's size, which switches the second repair off.
        "a topic for each use": topics_of(fit(10**12)),
        "and divided by size: LDA": topics_of(labels),
        "the library": mt.lda(counts, k).top_words(10),
    }
    board = {}
    for name, topics in models.items():
        scores = [coherence(words, texts) for words in topics if len(words) > 1]
        board[name] = sum(scores) / k  # a topic that has died earns nothing
    scoreboard("gibbs", f"Mean coherence of {k} topics", board)
    old, new = models["the sampler (assignment 4)"], models["and divided by size: LDA"]
    print(f"\n{'The sampler':44}  Your LDA")
    for left, right in itertools.zip_longest(old, new, fillvalue=list[str]()):
        print(f"{' '.join(left[:5]) or '-':44}  {' '.join(right[:7])}")
    return {"board": board, "models": models, "texts": texts, "labels": labels}


if __name__ == "__main__":
    study(sys.argv[1] if sys.argv[1:] else None)
