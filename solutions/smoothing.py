"""Assignment 5b: probability for what was never seen. The handout is smoothing.md.

Check your work with `minitext check smoothing`.
Run the study with `python smoothing.py [CORPUS]`.
"""

import math
import random
import sys
from typing import Any

Context = tuple[str, ...]
Counts = dict[Context, dict[str, int]]  # counts[context][word], never 0 and never empty

START, END = "<s>", "</s>"


def count_followers(sentences: list[list[str]], order: int) -> Counts:
    """Return {context: {word: how often it followed}}, for contexts of 0 to order - 1 words.

    Put order - 1 STARTs before each sentence, and one END after it. Each word, and the END, is
    counted once under each length of context. A START is never counted as a follower.

    >>> count_followers([["hi"]], 2) == {
    ...     (): {"hi": 1, END: 1}, (START,): {"hi": 1}, ("hi",): {END: 1}}
    True
    """
    counts: Counts = {}
    for sentence in sentences:
        context = (START,) * (order - 1)
        for word in [*sentence, END]:
            for start in range(order):
                followers = counts.setdefault(context[start:], {})
                followers[word] = followers.get(word, 0) + 1
            context = (*context, word)[1:]
    return counts


def mle(counts: Counts, context: Context, word: str) -> float:
    """Return the word's count after the context, over the total of all counts after it.

    Return 0 if the context, or the word after it, was never seen.

    >>> mle({("of",): {"the": 3, "us": 1}}, ("of",), "us")
    0.25
    """
    followers = counts.get(context, {})
    return followers[word] / sum(followers.values()) if word in followers else 0


def perplexity(probabilities: list[float]) -> float:
    """Return exp(-(the mean of their natural logarithms)), or math.inf if any of them is 0.

    There is at least one, and there may be thousands.

    >>> round(perplexity([0.5, 0.125]), 6)
    4.0
    """
    if 0 in probabilities:
        return math.inf
    return math.exp(-sum(map(math.log, probabilities)) / len(probabilities))


def add_k(counts: Counts, context: Context, word: str, k: float, size: int) -> float:
    """Return (count + k) / (total + k * size), for a vocabulary of `size` words.

    The count and total are as in `mle`, and are 0 for what was never seen. k is above 0.

    >>> add_k({("of",): {"the": 3, "us": 1}}, ("of",), "me", 1, 6)
    0.1
    """
    followers = counts.get(context, {})
    return (followers.get(word, 0) + k) / (sum(followers.values()) + k * size)


def interpolated(counts: Counts, context: Context, word: str, weight: float, size: int) -> float:
    """Return weight * `mle` + (1 - weight) * (the same, without the context's first word).

    Below the empty context lies 1 / size. A context that was never seen has no say: the result
    is then just that of the shorter one.

    >>> interpolated({(): {"the": 3, "us": 1}}, ("of",), "us", 0.5, 8)
    0.1875
    """
    shorter = interpolated(counts, context[1:], word, weight, size) if context else 1 / size
    if context not in counts:
        return shorter
    return weight * mle(counts, context, word) + (1 - weight) * shorter


def continuation_counts(counts: Counts, order: int) -> Counts:
    """Return new counts, from those of `count_followers` with this order.

    Contexts of order - 1 words keep their counts. After a shorter context, a word's count is the
    number of different words w for which it followed (w, *context).

    >>> pairs = {("san",): {"jose": 9}, (): {"jose": 9}}
    >>> continuation_counts(pairs, 2) == {("san",): {"jose": 9}, (): {"jose": 1}}
    True
    """
    result: Counts = {}
    for context, followers in counts.items():
        if len(context) == order - 1:
            result[context] = dict(followers)
        if context:
            shorter = result.setdefault(context[1:], {})
            for word in followers:
                shorter[word] = shorter.get(word, 0) + 1
    return result


def kneser_ney(counts: Counts, context: Context, word: str, discount: float, size: int) -> float:
    """Return (max(count - discount, 0) + discount * different * shorter) / total.

    `different` is how many different words followed the context, and `shorter` is this function
    without the context's first word. Below the empty context lies 1 / size. For a context that was
    never seen, return `shorter`. Use the counts as they are. The discount is from 0 to 1.

    >>> kneser_ney({(): {"the": 3, "us": 1}}, ("of",), "us", 0.5, 8)
    0.15625
    """
    shorter = kneser_ney(counts, context[1:], word, discount, size) if context else 1 / size
    if context not in counts:
        return shorter
    followers = counts[context]
    own = max(followers.get(word, 0) - discount, 0)
    return (own + discount * len(followers) * shorter) / sum(followers.values())


def sample_word(counts: Counts, context: Context, discount: float) -> str:
    """Return a random word to follow the context.

    Each follower has the weight count - discount. Backing off, which is to ask again without the
    context's first word, has the weight discount * (the number of different followers). A context
    that was never seen always backs off. The empty one is in `counts`, and never backs off: its
    words' weights are just their counts. The discount is at least 0, and below 1.

    >>> sample_word({(): {"snow": 2}}, ("wet",), 0.5)
    'snow'
    """
    followers = counts.get(context, {})
    taken = discount if context else 0
    dart = random.random() * sum(followers.values())
    for word, count in followers.items():
        dart -= count - taken
        if dart < 0:
            return word
    return sample_word(counts, context[1:], discount)


def write_sentence(counts: Counts, order: int, discount: float, limit: int) -> list[str]:
    """Return words from `sample_word`, each drawn after the order - 1 before it.

    Begin after order - 1 STARTs. Stop when END is drawn, or when you have `limit` words. The
    result holds no START or END, and may be empty.

    >>> write_sentence(count_followers([["wet", "snow"]], 2), 2, 0, 9)
    ['wet', 'snow']
    """
    context, words = (START,) * (order - 1), []
    for _ in range(limit):
        word = sample_word(counts, context, discount)
        if word == END:
            break
        words.append(word)
        context = (*context, word)[1:]
    return words


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: with your functions, score each model on unseen text, and then write."""
    import minitext as mt
    from minitext.course.studies import scoreboard, study_lines

    training, held_out = (
        mt.sentences("\n".join(part)) for part in mt.hold_out(study_lines(corpus))
    )
    counts = count_followers(training, 3)
    continued, size = continuation_counts(counts, 3), len(counts[()]) + 1  # one for the unknown
    padded = [[START, START, *words, END] for words in held_out]
    tests = [((a, b), c) for words in padded for a, b, c in zip(words, words[1:], words[2:])]
    tests = tests[:: 1 + len(tests) // 5000]
    library = mt.NgramModel([[START, START, *words, END] for words in training], 3)
    chances = {
        "mle (assignment 5)": [mle(counts, *test) for test in tests],
        "add-k, with k = 0.01": [add_k(counts, *test, 0.01, size) for test in tests],
        "interpolated": [interpolated(counts, *test, 0.5, size) for test in tests],
        "Kneser-Ney": [kneser_ney(continued, *test, 0.85, size) for test in tests],
        "the library": [library.probability(word, context) for context, word in tests],
    }
    board = {name: perplexity(each) for name, each in chances.items()}
    scoreboard("smoothing", f"Perplexity on {len(tests):,} unseen words; lower is better", board)
    random.seed(0)
    print("\nYour model writes:")
    sentences = (write_sentence(continued, 3, 0.1, 30) for _ in range(200))
    for words in [words for words in sentences if 7 < len(words) < 30][:5]:
        print(" ", " ".join(words).capitalize() + ".")
    return {"board": board, "counts": counts, "continued": continued, "size": size, "tests": tests}


if __name__ == "__main__":
    study(*sys.argv[1:])
