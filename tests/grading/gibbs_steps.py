"""The steps of the gibbs assignment."""

from collections import Counter
from itertools import combinations, product

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import Wrong, require, require_chances, require_same
from minitext.course.steps import Assignment, returns

assignment = Assignment("gibbs", number=4.5)
step = assignment.step

TEXTS, LABELS = [["bank", "river", "river"], ["bank", "money"]], [[0, 0, 0], [1, 1]]
TALLIES = {"bank": [1, 1], "river": [2, 0], "money": [0, 1]}


def word_lists(rng, size):
    return [inputs.words(rng, size) for _ in range(rng.randint(2, 2 + size // 2))]


def labelled(rng, size):
    texts, k = word_lists(rng, size), rng.randint(1, 4)
    return texts, [[rng.randrange(k) for _ in text] for text in texts], k


def long_labelled(rng):
    texts = [inputs.prose(rng, 80) for _ in range(3)]
    return texts, [[rng.randrange(11) for _ in text] for text in texts], 12


def three_tallies(rng, size):
    in_text, of_word = ([rng.randint(0, 3) for _ in range(2 + size % 2)] for _ in range(2))
    return in_text, of_word, [a + b + rng.randint(0, 5) for a, b in zip(in_text, of_word)]


def a_use(rng, size):
    old = rng.randrange(2)
    return (
        old,
        *(moved(tally, None, old) for tally in three_tallies(rng, size)),
        rng.choice([4, 300]),
    )


def moved(tally, old, new):
    return [n - (topic == old) + (topic == new) for topic, n in enumerate(tally)]


def flat(labels):
    return tuple(topic for row in labels for topic in row)


def shaped(call):
    """All the labels of each try, once they are seen to have the texts' shape."""
    lengths = [len(text) for text in call.arguments[0]]
    for got, _ in call.tries:
        require([len(row) for row in got] == lengths, "each word of each text needs one label")
    return [flat(got) for got, _ in call.tries]


def fits(call, judge, *mistaken):
    try:
        judge(call, *mistaken)
    except Wrong:
        return False
    return True


def is_uniform(call):
    k, seen = call.arguments[1], shaped(call)
    for pair in [(0, 1), (0, -1), (-2, -1)]:
        chances = dict.fromkeys(product(range(k), repeat=2), 1 / k**2)
        require_chances(
            [tuple(each[at] for at in pair) for each in seen], chances, "two labels were"
        )
    require_chances(list(flat(seen)), dict.fromkeys(range(k), 1 / k), "a label was")


@step(
    library=["random_topics"],
    inputs=lambda rng, size: (
        [["sea"] * rng.randint(1, 2), inputs.words(rng, 1)],
        rng.randint(1, 3),
    ),
    hard=lambda rng: [([inputs.prose(rng, 12), ["sea"] * 12], 4)],
    examples=[(([["sea", "sea"], ["sky"]], 1), [[0, 0], [0]])],
    repeats=200,
    generated=4,
    judge=is_uniform,
    hints=[
        "How would you label one text? Each word gets a throw of its own.",
        "For each text, make a list with a `random.randrange(k)` for each of its words.",
    ],
    mistakes={
        "The last topic is k - 1. `randint` includes both its ends.": lambda call: any(
            call.arguments[1] in each for each in shaped(call)
        ),
        "Labels are shared. Draw again for each use of each word.": lambda call: all(
            len(set(row)) == 1 for got, _ in call.tries for row in got
        ),
    },
)
def random_labels(texts, k, seed):
    rng = np.random.default_rng(seed)
    return [rng.integers(k, size=len(text)).tolist() for text in texts]


@step(
    library=["lda"],
    inputs=lambda rng, size: labelled(rng, size)[1:],
    hard=lambda rng: [long_labelled(rng)[1:]],
    examples=[((LABELS, 2), [[3, 0], [0, 2]])],
    hints=[
        "A text may have no word in some topic, and that topic still needs its place.",
        "For each text, start a new list of k zeros, and add 1 at each label.",
    ],
    mistakes={
        "Each tally needs k numbers, even if some are 0.": lambda call: any(
            len(row) != call.arguments[1] for row in call.got
        ),
        "Every text has the same tally. `[[0] * k] * n` is one list, n times.": lambda call: all(
            row == call.got[0] for row in call.got
        ),
    },
)
def text_tallies(labels, k):
    return [np.bincount(row, minlength=k).tolist() for row in labels]


@step(
    library=["lda"],
    inputs=labelled,
    hard=lambda rng: [long_labelled(rng)],
    examples=[((TEXTS, LABELS, 2), TALLIES)],
    hints=[
        "A word and its label stand at the same place in two lists. `zip` walks both.",
        "For each word and label: give a new word a new list of k zeros, and add 1 at the label.",
    ],
    mistakes={
        "No count is above 1. Add to what is there.": lambda call: (
            max(map(max, call.got.values())) == 1
        ),
        "Only the last text was counted.": returns(
            lambda t, labels, k: word_tallies(t[-1:], labels[-1:], k)
        ),
    },
)
def word_tallies(texts, labels, k):
    words, topics = np.array(flat(texts)), np.array(flat(labels))
    return {w: np.bincount(topics[words == w], minlength=k).tolist() for w in flat(texts)}


@step(
    library=["lda"],
    inputs=lambda rng, size: (*three_tallies(rng, size), rng.randint(3, 300)),
    hard=lambda rng: [([0, 40, 3], [0, 2, 90], [9000, 14000, 8000], 5000), ([0], [0], [0], 1)],
    examples=[(([1, 1], [5, 5], [10, 100], 50), [5.511 / 10.5, 5.511 / 100.5])],
    hints=[
        "There are two questions for each topic: is the text about it, and is the word typical?",
        "Zip the three lists, and put each topic's three numbers into the formula.",
    ],
    mistakes={
        "Without the division, large topics still win.": returns(
            lambda t, w, sizes, v: (np.add(t, 0.1) * np.add(w, 0.01)).tolist()
        ),
        "Is ALPHA still 5, from the experiment? Put back 0.1.": returns(
            lambda t, w, sizes, v: topic_weights(np.add(t, 4.9), w, sizes, v)
        ),
        "The size gets one BETA for each word of the vocabulary.": returns(
            lambda t, w, sizes, v: topic_weights(t, w, sizes, 1)
        ),
    },
)
def topic_weights(in_text, of_word, sizes, vocabulary):
    return (np.add(in_text, 0.1) * np.add(of_word, 0.01) / np.add(sizes, vocabulary / 100)).tolist()


def shares(weights):
    return dict(enumerate(np.divide(weights, sum(weights)).tolist()))


def results(call):
    return [got for got, _ in call.tries]


@step(
    library=["biased_select"],
    inputs=lambda rng, size: (rng.sample([0, 0.5, 1, 3, 8], 2 + size // 3),),
    hard=lambda rng: [([1e-6, 0, 4e-6],), ([2.0] * 12,)],
    examples=[(([0, 0, 2.5],), 2)],
    repeats=500,
    generated=4,
    judge=lambda call: require_chances(results(call), shares(*call.arguments), "the result was"),
    hints=[
        "A wide target is hit more often than a narrow one, but not always.",
        "Take a random number below the sum, and subtract weights until it falls below 0. Or see "
        "`random.choices`, which returns a list.",
    ],
    mistakes={
        "The largest weight should only win most often.": lambda call: (
            set(results(call)) == {np.argmax(call.arguments[0])} and len(set(call.arguments[0])) > 1
        ),
        "`random.choices` returns a list. Take its first item.": lambda call: isinstance(
            call.got, list
        ),
    },
)
def draw(weights, seed):
    return int(mt.biased_select([*shares(weights).values()], 1, seed)[0])


def chances_of_use(old, in_text, of_word, sizes, vocabulary):
    return shares(
        topic_weights(*(moved(t, old, None) for t in (in_text, of_word, sizes)), vocabulary)
    )


def is_resampled(call, forgets=True):
    old, *tallies, vocabulary = call.arguments
    chances = chances_of_use(old if forgets else None, *tallies, vocabulary)
    require_chances(results(call), chances, "the new topic was")
    for new, after in call.tries:
        for name, before, now in zip(("in_text", "of_word", "sizes"), tallies, after[1:]):
            require_same(now, moved(before, old, new), f"after a move to topic {new}, {name}")


@step(
    library=["lda"],
    needs=["topic_weights", "draw"],
    changes=["in_text", "of_word", "sizes"],
    inputs=a_use,
    hard=lambda rng: [
        (0, [1, 1], [1, 1], [1, 9], 300),
        (0, [1, 0], [1, 0], [1, 0], 2),  # one use too many in any of the three decides it
        (1, [20, 9], [30, 60], [9000, 8000], 5000),
    ],
    examples=[((0, [3], [2], [9], 5), 0)],
    repeats=300,
    generated=4,
    judge=is_resampled,
    hints=[
        "Pretend that you never knew this label. What do all the others suggest?",
        "Subtract 1 at `old` in each of the three lists. Draw by the weights. Add 1 at the new "
        "topic in each list, and return it.",
    ],
    mistakes={
        "Take the use out of the tallies before you work out the weights.": lambda call: fits(
            call, is_resampled, False
        ),
        "Put the use back into all three tallies.": lambda call: (
            np.sum(call.after[1:4]) < np.sum(call.arguments[1:4])
        ),
    },
)
def resample(old, in_text, of_word, sizes, vocabulary, seed):
    new = draw([*chances_of_use(old, in_text, of_word, sizes, vocabulary).values()], seed)
    for tally in (in_text, of_word, sizes):
        tally[:] = moved(tally, old, new)
    return new


def chances_at(place, topics, texts, k, vocabulary):
    """Of each topic for one use, given all the other labels."""
    words, owners = flat(texts), flat([[n] * len(text) for n, text in enumerate(texts)])
    others = [at for at in range(len(topics)) if at != place]
    groups = [[at for at in others if same[at] == same[place]] for same in (owners, words)]
    tallies = [
        [sum(topics[at] == t for at in group) for t in range(k)] for group in [*groups, others]
    ]
    return shares(topic_weights(*tallies, vocabulary))


def is_a_sweep(call, is_stale=False):
    texts, labels, k, vocabulary = call.arguments
    old, chances = flat(labels), {(): 1.0}
    for place in range(len(old)):
        chances = {
            (*done, topic): chance * share
            for done, chance in chances.items()
            for topic, share in chances_at(
                place, old if is_stale else done + old[place:], texts, k, vocabulary
            ).items()
        }
    require_chances(shaped(call), chances, "the labels, in one row, were")


def tiny_corpus(rng, size):
    texts = [rng.choices(["sea", "sky"], k=length) for length in (2, 1 + size % 2)]
    return texts, [[rng.randrange(2) for _ in text] for text in texts], 2, rng.choice([2, 200])


@step(
    library=["lda"],
    needs=["text_tallies", "word_tallies", "resample"],
    inputs=tiny_corpus,
    hard=lambda rng: [
        ([["sea", "sea"]], [[0, 1]], 2, 200),
        ([["a"], ["b"], ["c"], ["d"]], [[0], [0], [0], [1]], 2, 4),
        ([["a"], ["b"], ["a", "b"]], [[2], [0], [1, 1]], 3, 50),
    ],
    examples=[(([["sea", "sky"]], [[0, 0]], 1, 2), [[0, 0]])],
    repeats=300,
    generated=2,
    judge=is_a_sweep,
    hints=[
        "`resample` changes the lists that it is given. So give it the real ones, and not copies.",
        "Make the text tallies, the word tallies, and the sizes, which are the text "
        "tallies' column "
        "sums. Then build each text's new row, with a call of resample for each word.",
    ],
    mistakes={
        "The labels never change. Return what resample gives.": lambda call: (
            set(shaped(call)) == {flat(call.arguments[1])}
        ),
        "Each draw must see the moves before it. Do not copy or remake the tallies.": lambda call: (
            fits(call, is_a_sweep, True)
        ),
    },
)
def sweep(texts, labels, k, vocabulary, seed):
    topics = list(flat(labels))
    for place in range(len(topics)):
        topics[place] = draw(
            [*chances_at(place, topics, texts, k, vocabulary).values()], seed + place
        )
    return [[topics.pop(0) for _ in text] for text in texts]


def a_topic(rng, size):
    texts, labels, k = labelled(rng, size)
    return word_tallies(texts, labels, k), rng.randrange(k), rng.randint(1, 5)


@step(
    library=["Topics.top_words"],
    inputs=a_topic,
    hard=lambda rng: [(word_tallies(*long_labelled(rng)), topic, 10) for topic in (3, 11)],
    examples=[((TALLIES, 0, 5), ["river", "bank"])],
    hints=[
        "Tuples sort by their first item, and then by their second.",
        "Sort the pairs (-uses, word) of the words that the topic has, and keep n of the words.",
    ],
    mistakes={
        "Leave out the words that have no use in the topic.": lambda call: any(
            call.arguments[0][word][call.arguments[1]] == 0 for word in call.got
        ),
        "Put the most used first, and equal ones in alphabetical order.": lambda call: (
            len(call.got) == len(call.expected)
        ),
    },
)
def top_words(tallies, topic, n):
    uses = Counter({word: tallies[word][topic] for word in sorted(tallies)})
    return [word for word, _ in (+uses).most_common(n)]


def some_words(rng, size, how_many):
    texts = word_lists(rng, size + 2)
    present = sorted(set(flat(texts)))
    return rng.sample(present, min(how_many, len(present))), texts


def two_words(rng, size):
    words, texts = some_words(rng, size, 2)
    return words[0], words[-1], texts


@step(
    library=["npmi"],
    inputs=two_words,
    hard=lambda rng: [
        ("sea", "sky", [inputs.prose(rng, 12) for _ in range(40)]),
        ("a", "b", [["a", "b"]] * 2),
    ],
    examples=[(("bank", "river", TEXTS), 0), (("river", "money", TEXTS), -1)],
    hints=[
        "Do the two words meet more often than two strangers as common as they are would?",
        "Count the texts with a, with b and with both, and divide each by the number of texts. "
        "Deal with a share of 0 or 1 for both, before any logarithm.",
    ],
    mistakes={
        "The divisor is minus the logarithm.": returns(lambda a, b, texts: -npmi(a, b, texts)),
        "Words that never meet score -1, and words that are in every text 1.": lambda call: (
            call.got == 0 and abs(call.expected) == 1
        ),
    },
)
def npmi(a, b, texts):
    return coherence([a, b], texts)


@step(
    library=["Topics.coherence"],
    needs=["npmi"],
    inputs=lambda rng, size: some_words(rng, size, 2 + size // 2),
    hard=lambda rng: [(inputs.WORDS[:10], [inputs.prose(rng, 20) for _ in range(30)])],
    examples=[((["bank", "river", "money"], TEXTS), -1 / 3)],
    hints=[
        "Ten words make 45 pairs. How do you list each pair once?",
        "`itertools.combinations(words, 2)` gives the pairs. Take the mean of their npmi.",
    ],
    mistakes={
        "Divide by the number of pairs, and not of words.": returns(
            lambda words, texts: (
                sum(npmi(*pair, texts) for pair in combinations(words, 2)) / len(words)
            )
        ),
        "Those are only the neighbours in the list. Take all pairs.": returns(
            lambda words, texts: np.mean([npmi(*pair, texts) for pair in zip(words, words[1:])])
        ),
    },
)
def coherence(words, texts):
    return mt.npmi(mt.count_terms(map(" ".join, texts), tokenizer=str.split), [words]).item()
