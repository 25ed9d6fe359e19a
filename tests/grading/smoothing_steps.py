"""The steps of the smoothing assignment."""

import math
from collections import Counter, defaultdict

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import require_chances
from minitext.course.steps import Assignment, returns

assignment = Assignment("smoothing", number=5.5)
step = assignment.step

START, END = "<s>", "</s>"
OF = {("of",): {"the": 3, "us": 1}}
SINGLES = {(): {"the": 3, "us": 1}}
UNSEEN = "A context that was never seen passes on the shorter one's answer, whole."


def corpus(rng, size):
    return [inputs.words(rng, min(size, 3)) for _ in range(1 + size // 3)], rng.randint(1, 3)


def long_corpus(rng):
    return [inputs.prose(rng, 15) for _ in range(4)] + [["the"] * 9], 4


def question(rng, size):
    sentences, order = corpus(rng, size)
    counts = count_followers(sentences, order)
    context = rng.choice([*counts])
    word = rng.choice([*counts[context], rng.choice([*counts[()]]), "zebra"])
    return counts, rng.choice([context, context, ("zebra", *context), (*context, "zebra")]), word


def hard_questions(rng, *settings):
    counts = {(): {"the": 60_000, "sea": 3, "of": 9_000}, ("of",): {"the": 4_000, "us": 1}}
    return [(counts, ("one", "of"), word, *settings) for word in ("us", "sea", "zebra")] + [
        (counts, ("of",), "us", *settings)
    ]


def in_vocabulary(counts, context, word, size):
    """The counts of all `size` words after a context, with this word's first."""
    followers = dict(counts.get(context, {}))
    return np.pad(seen := [followers.pop(word, 0), *followers.values()], (0, size - len(seen)))


def ends(context):
    return [context[start:] for start in range(len(context), -1, -1)]


def nested(pairs):
    counts = defaultdict(dict)
    for (context, word), count in Counter(pairs).items():
        counts[context][word] = count
    return dict(counts)


@step(
    library=["count_ngrams"],
    inputs=corpus,
    hard=lambda rng: [long_corpus(rng)],
    examples=[(([["hi"]], 2), {(): {"hi": 1, END: 1}, (START,): {"hi": 1}, ("hi",): {END: 1}})],
    hints=[
        "Stand at one word. Which contexts has it just followed, from the longest to the "
        "empty one?",
        "Pad the sentence. For each place after the STARTs, and each length from 0 to order - 1, "
        "add 1 to counts[tuple of that many words before it][word].",
    ],
    mistakes={
        "The empty context, (), counts every word.": lambda call: () not in call.got,
        "END is counted too, as the last follower of each sentence.": lambda call: (
            END not in call.got[()]
        ),
    },
)
def count_followers(sentences, order):
    rows = ([START] * (order - 1) + words + [END] for words in sentences)
    grams = (gram for row in rows for gram in zip(*(row[n:] for n in range(order))))
    return nested((context, gram[-1]) for gram in grams for context in ends(gram[:-1]))


@step(
    library=["NgramModel.probability"],
    inputs=question,
    hard=hard_questions,
    examples=[((OF, ("of",), "us"), 0.25)],
    hints=[
        "Of all the times that anything followed this context, how many were this word?",
        "`counts.get(context, {})` is safe for a new context. Sum its values for the total.",
    ],
    mistakes={
        "Divide by the total of the counts, and not by the number of different words.": returns(
            lambda counts, context, word: counts[context][word] / len(counts[context])
        ),
    },
)
def mle(counts, context, word):
    return mt.interpolate(in_vocabulary(counts, context, word, 50), np.zeros(50), 1)[0]


@step(
    library=["perplexity"],
    inputs=lambda rng, size: ([rng.randint(size < 6, 10) / 10 for _ in range(size)],),
    hard=lambda rng: [([rng.uniform(1e-7, 1e-3) for _ in range(300)],), ([1, 1],), ([0.5, 0],)],
    examples=[(([0.5, 0.125],), 4)],
    hints=[
        "The logarithm of a product is a sum, and sums do not round to 0.",
        "First look for a 0. Then take the mean of math.log of each, and math.exp of minus that.",
    ],
    mistakes={
        "The minus sign is missing.": returns(lambda chances: 1 / perplexity(chances)),
        "A probability of 0 makes it infinite, and may not be skipped.": lambda call: (
            call.expected == math.inf
        ),
    },
)
def perplexity(probabilities):
    return mt.perplexity(probabilities)


@step(
    library=["add_k"],
    inputs=lambda rng, size: (
        *question(rng, size),
        rng.choice([1, 0.5, 0.01]),
        rng.randint(15, 40),
    ),
    hard=lambda rng: hard_questions(rng, 0.01, 20_000),
    examples=[((OF, ("of",), "me", 1, 6), 0.1)],
    hints=[
        "If every word of the vocabulary gets k more, by how much does the total grow?",
        "Get the followers with `counts.get(context, {})`, and the count with `.get(word, 0)`.",
    ],
    mistakes={
        "The total grows by k for each word of the vocabulary: k * size.": returns(
            lambda counts, c, w, k, size: (
                (counts.get(c, {}).get(w, 0) + k) / (sum(counts.get(c, {}).values()) + size)
            )
        ),
    },
)
def add_k(counts, context, word, k, size):
    return mt.add_k(in_vocabulary(counts, context, word, size), k)[0]


def blended(counts, context, word, size, blend):
    chance = 1 / size
    for end in ends(context):
        chance = blend(in_vocabulary(counts, end, word, size), chance) if end in counts else chance
    return chance


def with_settings(rng, size):
    return *question(rng, size), rng.choice([0.25, 0.6, 0.9]), rng.randint(15, 40)


def drops_the_last_word(reference):
    def mistaken(counts, context, *rest):
        return reference({c[::-1]: f for c, f in counts.items()}, context[::-1], *rest)

    return {"The shorter context lacks the first word, and not the last.": returns(mistaken)}


@step(
    library=["interpolate"],
    needs=["mle"],
    inputs=with_settings,
    hard=lambda rng: hard_questions(rng, 0.7, 20_000),
    examples=[((SINGLES, ("of",), "us", 0.5, 8), 0.1875)],
    hints=[
        "Suppose that you already had the answer for the shorter context. What is left to do?",
        "Get `shorter` by calling yourself on context[1:], or as 1 / size if the context is empty. "
        "Return it if the context is not in counts, and else the blend.",
    ],
    mistakes={
        UNSEEN: lambda call: (
            call.arguments[1] not in call.arguments[0] and call.got < call.expected
        ),
        **drops_the_last_word(lambda *arguments: interpolated(*arguments)),
    },
)
def interpolated(counts, context, word, weight, size):
    def blend(seen, shorter):
        return mt.interpolate(seen, np.full(size, shorter), weight)[0]

    return blended(counts, context, word, size, blend)


def counted(sentences, order):
    return count_followers(sentences, order), order


@step(
    library=["count_ngrams"],
    inputs=lambda rng, size: counted(*corpus(rng, size)),
    hard=lambda rng: [counted(*long_corpus(rng))],
    examples=[
        (({("san",): {"jose": 9}, (): {"jose": 9}}, 2), {("san",): {"jose": 9}, (): {"jose": 1}})
    ],
    hints=[
        "Each context is one piece of evidence that its followers turn up after context[1:] too, "
        "however often they did.",
        "Copy the longest contexts. Then, for every context but the empty one, add 1 to "
        "result[context[1:]][word] for each of its followers.",
    ],
    mistakes={
        "Add 1 for each different context, and not its count.": returns(
            lambda counts, order: counts
        ),
        "The longest contexts keep their counts, and belong in the result.": lambda call: (
            not any(len(context) == call.arguments[1] - 1 for context in call.got)
        ),
    },
)
def continuation_counts(counts, order):
    longest = {context: each for context, each in counts.items() if len(context) == order - 1}
    return longest | nested((c[1:], word) for c in counts if c for word in counts[c])


@step(
    library=["kneser_ney"],
    inputs=with_settings,
    hard=lambda rng: hard_questions(rng, 0.75, 20_000),
    examples=[((SINGLES, ("of",), "us", 0.5, 8), 0.15625)],
    hints=[
        "Every different follower pays the same tax. How much is collected, and who shares it?",
        "It has the shape of `interpolated`. The tax is discount * len(followers), and this word "
        "gets the share `shorter` of it.",
    ],
    mistakes={
        "An unseen word has nothing to be taken: use max(count - discount, 0).": lambda call: (
            call.got < 0
        ),
        **drops_the_last_word(lambda *arguments: kneser_ney(*arguments)),
    },
)
def kneser_ney(counts, context, word, discount, size):
    def blend(seen, shorter):
        own = np.maximum(seen - discount, 0) / seen.sum()
        return own[0] + (1 - own.sum()) * shorter

    return blended(counts, context, word, size, blend)


def chances_after(counts, context, discount):
    chances = Counter()
    for end in filter(counts.__contains__, ends(context)):
        total, taken = sum(counts[end].values()), discount * bool(end)
        spare = taken * len(counts[end]) / total
        chances = Counter({word: spare * chance for word, chance in chances.items()})
        chances.update({word: (n - taken) / total for word, n in counts[end].items()})
    return chances


CHAIN = {
    (): {"a": 1, "b": 4, END: 1},
    ("a",): {"b": 1, END: 1},
    ("b",): {"a": 3},
    ("b", "a"): {END: 1},
}
# Each context favours other words, so a draw shows how often, and how far, it backed off.
APART = {(): {"y": 9}, ("a",): {"x": 9}, ("b", "a"): dict.fromkeys("cdefg", 1)}


@step(
    library=["NgramModel.generate"],
    inputs=lambda rng, size: (*question(rng, min(size, 3))[:2], rng.choice([0, 0.5, 0.9])),
    hard=lambda rng: [
        *((CHAIN, c, 0.9) for c in [(), ("a",), ("b", "a"), ("z", "b"), ("a", "z")]),
        (APART, ("b", "a"), 0.75),
    ],
    examples=[(({(): {"snow": 2}}, ("wet",), 0.5), "snow")],
    repeats=1000,
    generated=4,
    judge=lambda call: require_chances(
        [got for got, _ in call.tries], chances_after(*call.arguments), "the word was"
    ),
    hints=[
        "The stretches add up to the total of the counts. What if the dart misses every word?",
        "Take a random number below the total. Subtract each follower's weight, and return the "
        "word at which it falls below 0. After the loop, call yourself on context[1:].",
    ],
    mistakes={
        "It never backs off from a context that it has seen.": lambda call: (
            {got for got, _ in call.tries} <= set(call.arguments[0][call.arguments[1]])
            and call.arguments[1]
        ),
        "The empty context takes no discount.": lambda call: call.arguments[1] == (),
    },
)
def sample_word(counts, context, discount, seed):
    chances = chances_after(counts, context, discount)
    return [*chances][mt.biased_select([*chances.values()], 1, seed)[0]]


def last_words(words, order):
    return ((START,) * order + tuple(words))[len(words) + 1 :]


def chances_of_sentences(counts, order, discount, limit):
    finished, growing = {}, {(): 1.0}
    for _ in range(limit):
        longer = {
            (*words, word): chance * share
            for words, chance in growing.items()
            for word, share in chances_after(counts, last_words(words, order), discount).items()
        }
        finished |= {words[:-1]: chance for words, chance in longer.items() if words[-1] == END}
        growing = {words: chance for words, chance in longer.items() if words[-1] != END and chance}
    return finished | growing


def tiny_model(rng, size):
    sentences = [rng.choices("ab", k=rng.randint(1, 3)) for _ in range(2)]
    return *counted(sentences, 1 + size % 3), rng.choice([0, 0.5]), rng.randint(1, 3)


@step(
    library=["NgramModel.generate"],
    needs=["sample_word"],
    inputs=tiny_model,
    hard=lambda rng: (
        [(*counted([list("abacad")], 3), 0, limit) for limit in (4, 30)]
        + [(*counted([["a"]], 1), 0.5, 2), (*counted([["a", "b"]], 2), 0.9, 2)]
    ),
    examples=[((*counted([["wet", "snow"]], 2), 0, 9), ["wet", "snow"])],
    repeats=300,
    generated=4,
    judge=lambda call: require_chances(
        [tuple(got) for got, _ in call.tries],
        chances_of_sentences(*call.arguments),
        "the words were",
    ),
    hints=[
        "The context is a window of order - 1 words, which slides along as you write.",
        "At most `limit` times: draw a word, stop if it is END, and else keep it and make the "
        "context `(*context, word)[1:]`.",
    ],
    mistakes={
        "END stops the sentence, and is not part of it.": lambda call: any(
            END in got for got, _ in call.tries
        ),
        "That is more than `limit` words.": lambda call: any(
            len(got) > call.arguments[3] for got, _ in call.tries
        ),
    },
)
def write_sentence(counts, order, discount, limit, seed):
    words = []
    while len(words) < limit and END not in words:
        words.append(sample_word(counts, last_words(words, order), discount, seed + len(words)))
    return [word for word in words if word != END]
