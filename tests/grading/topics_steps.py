"""The steps of the topics assignment."""

import itertools
import re
from collections import defaultdict
from fractions import Fraction as F

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import (
    alike,
    require,
    require_chances,
    require_same,
    require_same_items,
)
from minitext.course.steps import Assignment, returns

assignment = Assignment("topics", number=4)
step = assignment.step

HENRY = "Henry the heroic frog heard that a ferocious dragon visited a happy and handsome frog."
FROGS = [["frog", "frog", "funny", "frog"], ["happy", "frog"], ["pizza", "computer", "pizza"]]
FROGS.append(["ferocious", "frog"])
TOPICS = dict(
    zip("computer dragon ferocious fish frog handsome happy pizza science".split(), "CBBBCBCAB")
)
FROG_PERCENTS = [F(2, 10), F(5, 10), F(2, 10), F(1, 10)]
FROG_TABLE = [
    {topic: F(percent, 100) for topic, percent in zip("ABC", column)}
    for column in [(50, 20, 30), (10, 70, 20), (30, 35, 35), (10, 10, 80)]
]
LETTERS = [mt.topic_letter(number) for number in range(26)]


def count(texts):
    return mt.count_terms([" ".join(text) for text in texts], tokenizer=str.split)


def exact(share):
    return F(share).limit_denominator(10**6)


def without_zeros(shares):
    return {topic: share for topic, share in shares.items() if not alike(share, 0)}


def same_shares(got, expected, name="the result"):
    require(isinstance(got, dict), f"{name} should be a dictionary")
    zeros = dict.fromkeys([*expected, *got], 0)
    require_same(zeros | got, zeros | expected, name)


def same_words(call):
    require_same_items(call.got, call.expected)


def some_texts(rng, size):
    return [inputs.words(rng, size) for _ in range(rng.randint(1, 2 + size // 3))]


def a_model(rng, size):
    texts = some_texts(rng, size)
    topics = {word: rng.choice("ABC") for word in unique_words(texts)}
    return topics, texts, [text_probs(text, topics) for text in texts]


def with_shares(topics, texts):
    return topics, texts, [text_probs(text, topics) for text in texts]


def a_long_model(rng):
    text = inputs.prose(rng, 300)
    return {word: rng.choice(LETTERS) for word in text}, text


def a_string(rng, size):
    pieces = "Frog the that KING, don't isn’t 'pond' toad--lynx well-fed _newt_ cat. it's café?"
    string = " ".join(rng.choice(pieces.split()) for _ in range(size + 1))
    return (string, ["that", "king", "frog"][: rng.randint(1, 3)]) if size % 2 else (string,)


@step(
    library=["cleanup"],
    inputs=a_string,
    examples=[
        (
            (HENRY, ["that"]),
            "henry heroic frog heard ferocious dragon visited happy handsome frog".split(),
        )
    ],
    hard=lambda rng: [
        (inputs.books(rng, 500, 1)[0].title(), ["rope"]),
        ("",),
        ("a frog\nfrog\tFROG",),
    ],
    hints=[
        'Is "cat." a word of four characters? So which comes first, cleaning or measuring?',
        "Lower the string and replace ’. Turn each character that is neither a letter nor ' into "
        "a space, and split.",
        'Then strip("\'") from each word, and keep it if it is long enough and no stop word.',
    ],
    mistakes={
        "Write ’ as ' before you look at the characters.": returns(
            lambda string, stop=(): cleanup(string.replace("’", " "), stop)
        ),
        "An apostrophe at the end of a word is a quotation mark. Strip it off.": lambda call: any(
            word != word.strip("'") for word in call.got
        ),
        "Words of exactly four characters are kept too.": returns(
            lambda *arguments: [word for word in cleanup(*arguments) if len(word) > 4]
        ),
    },
)
def cleanup(string, stop_words=()):
    return mt.cleanup(string, stop_words)


@step(
    library=["vocabulary"],
    inputs=lambda rng, size: (inputs.words(rng, size),),
    examples=[((FROGS[0],), ["frog", "funny"])],
    judge=same_words,
    hard=lambda rng: [(inputs.prose(rng, 500),), (["frog"] * 150,)],
    growth=lambda rng, words: (inputs.prose(rng, words),),
    hints=[
        "Which containers hold each thing only once?",
        "Make a set of the words, and a list of that.",
    ],
    mistakes={
        "A word that is repeated is kept, once.": lambda call: (
            sorted(call.got) == sorted(w for w in call.expected if call.arguments[0].count(w) == 1)
        ),
        "A repeat need not stand next to its first copy.": lambda call: (
            len(call.got) > len(set(call.got))
        ),
    },
)
def remove_duplicates(words):
    return count([words]).terms


@step(
    library=["vocabulary"],
    needs=["remove_duplicates"],
    inputs=lambda rng, size: (some_texts(rng, size),),
    examples=[((FROGS,), "frog funny happy pizza computer ferocious".split())],
    judge=same_words,
    hard=lambda rng: [([inputs.prose(rng, 4) for _ in range(120)],), ([["frog"]] * 3,)],
    hints=[
        "If you remove the duplicates from each text in turn, can any be left?",
        "Put the words of all the texts into one list, and call remove_duplicates on that.",
    ],
    mistakes={
        "A word may be in several texts. Remove the duplicates after you have "
        "joined them.": lambda call: len(call.got) > len(set(call.got)),
        "Only one of the texts was used.": lambda call: any(
            set(call.got) == set(text) for text in call.arguments[0]
        ),
    },
)
def unique_words(texts):
    return count(texts).terms


def are_even_and_independent(call):
    words, n = call.arguments
    for got, _ in call.tries:
        require(isinstance(got, dict), "the result should be a dictionary")
        require_same_items(list(got), words, "the list of keys")
    for word in words:
        drawn = [got[word] for got, _ in call.tries]
        require_chances(drawn, dict.fromkeys(LETTERS[:n], 1 / n), f"{word!r} got the topic")
    for a, b in itertools.combinations(words[:6], 2):
        shared = ["one topic" if got[a] == got[b] else "two topics" for got, _ in call.tries]
        require_chances(
            shared, {"one topic": 1 / n, "two topics": 1 - 1 / n}, f"{a!r} and {b!r} got"
        )


@step(
    library=["random_topics"],
    inputs=lambda rng, size: (rng.sample(inputs.WORDS, 1 + size // 2), [1, 2, 3, 4, 26][size % 5]),
    examples=[((["dragon", "frog", "hippo"], 3), {"dragon": "C", "frog": "C", "hippo": "A"})],
    judge=are_even_and_independent,
    repeats=800,
    generated=5,
    hard=lambda rng: [([f"w{n}" for n in range(120)], 26)],
    hard_repeats=60,
    hints=[
        "With n = 3, which numbers may you give to `letter`? Can random.randint(0, n) give others?",
        "For each word, store letter(random.randrange(n)).",
    ],
    mistakes={
        "All the words get one topic. Draw anew for each word.": lambda call: (
            len(call.arguments[0]) > 1 and all(len(set(got.values())) == 1 for got, _ in call.tries)
        ),
        "You draw from one letter too many. random.randint includes its upper end; "
        "random.randrange does not.": lambda call: any(
            chr(ord("A") + call.arguments[1]) in got.values() for got, _ in call.tries
        ),
        "Every call gives the same result. Draw at random, and do not call random.seed.": (
            lambda call: (
                isinstance(call.got, dict) and all(got == call.got for got, _ in call.tries)
            )
        ),
    },
)
def randomly_assign_topics(words, n, seed):
    return dict(zip(words, map(mt.topic_letter, mt.random_topics(len(words), n, seed))))


def a_text_and_topics(rng, size):
    topics, texts, _ = a_model(rng, size)
    return texts[0], topics


@step(
    library=["topic_shares"],
    inputs=a_text_and_topics,
    examples=[
        (
            ("computer science pizza ferocious computer pizza".split(), TOPICS),
            dict.fromkeys("ABC", F(1, 3)),
        ),
        (("fish fish frog ferocious handsome".split(), TOPICS), {"B": F(4, 5), "C": F(1, 5)}),
    ],
    judge=lambda call: same_shares(call.got, call.expected),
    hard=lambda rng: [a_long_model(rng)[:2][::-1], (["frog"] * 150, {"frog": "Z", "king": "A"})],
    hints=[
        "Should your loop run over the text, or over the table of topics?",
        "Count topics[word] for each word of the text. A share is Fraction(count, len(text)).",
    ],
    mistakes={
        "Divide by the number of words in the text, so that the shares add up to 1.": lambda call: (
            not alike(sum(call.got.values()), 1)
        ),
        "A word counts every time that it occurs, not once.": returns(
            lambda text, topics: text_probs(set(text), topics)
        ),
    },
)
def text_probs(text, topics):
    counts = count([text])
    shares = mt.topic_shares(counts, [LETTERS.index(topics[word]) for word in counts.terms], 26)
    return {topic: exact(share) for topic, share in zip(LETTERS, shares[0]) if share}


def a_word_and_texts(rng, size):
    texts = some_texts(rng, size)
    return rng.choice(rng.choice(texts)), texts


@step(
    library=["count_terms"],
    inputs=a_word_and_texts,
    examples=[(("frog", FROGS), [3, 1, 0, 1])],
    hard=lambda rng: [
        ("sea", [inputs.prose(rng, 4) for _ in range(120)]),
        ("frog", [["frog"] * 150] * 2),
    ],
    hints=["How long should the answer be?", "A list has a `count` method. Call it on each text."],
    mistakes={
        "That only says whether the word occurs. Count how often.": lambda call: (
            call.got == [min(n, 1) for n in call.expected]
        ),
        'That also counts "sea" inside "season". Count in the list of words.': returns(
            lambda word, texts: [" ".join(text).count(word) for text in texts]
        ),
    },
)
def word_appearances(word, texts):
    return count(texts).with_terms([word])[word]


@step(
    library=["word_percentages"],
    needs=["word_appearances"],
    inputs=a_word_and_texts,
    examples=[(("frog", FROGS), [F(3, 5), F(1, 5), 0, F(1, 5)])],
    hard=lambda rng: [
        ("sea", [["sea"] * rng.randint(0, 9) + ["sky"] for _ in range(150)]),
        ("frog", [["frog"]] * 3),
    ],
    hints=[
        "The shares must add up to 1. So what do you divide by?",
        "Get word_appearances, sum them, and make Fraction(count, total) of each.",
    ],
    mistakes={
        "You divided by each text's length. Divide by the word's total appearances.": returns(
            lambda word, texts: [text.count(word) / len(text) for text in texts]
        ),
        "Give shares of 1, not of 100.": lambda call: alike(sum(call.got), 100),
    },
)
def word_percentages(word, texts):
    return [exact(share) for share in mt.word_percentages(word_appearances(word, texts))]


def percents_and_shares(rng, size):
    _, texts, shares = a_model(rng, size)
    return word_percentages(rng.choice(rng.choice(texts)), texts), shares


def same_probabilities(call):
    require(len(dict(call.got)) == len(call.got), "a topic is listed twice")
    same_shares(dict(call.got), dict(call.expected), "dict(the result)")


@step(
    library=["topic_probabilities"],
    inputs=percents_and_shares,
    examples=[((FROG_PERCENTS, FROG_TABLE), [("A", 0.22), ("B", 0.47), ("C", 0.31)])],
    judge=same_probabilities,
    hard=lambda rng: [
        ([F(1, 120)] * 120, [{"A": F(n, 997), "B": 1 - F(n, 997)} for n in range(120)]),
        ([F(1, 4), F(3, 4)], [{"A": F(1)}] * 2),
    ],
    hints=[
        "What does the first text contribute to topic A? What if it has no topic A at all?",
        "Keep a dictionary of totals. For each percent, probs in zip(...), and each topic, share "
        "in probs.items(), add percent * share. Return list(totals.items()).",
    ],
    mistakes={
        "Add each text's part to the topic's total. Do not replace the total.": lambda call: (
            sum(dict(call.got).values()) < 0.999
        ),
        "Weigh each text by the word's percentage in it, not all alike.": lambda call: alike(
            dict(call.got),
            dict(
                word_probs(
                    [F(1, len(call.arguments[0]))] * len(call.arguments[0]), call.arguments[1]
                )
            ),
        ),
    },
)
def word_probs(word_percents, list_of_text_probs):
    topics = sorted({topic for probs in list_of_text_probs for topic in probs})
    # A student's own floats may have drifted a hair below zero.
    table = [[max(probs.get(topic, 0), 0) for topic in topics] for probs in list_of_text_probs]
    return list(zip(topics, mt.topic_probabilities(word_percents, table)))


@step(
    library=["biased_select"],
    needs=["word_probs"],
    inputs=lambda rng, size: percents_and_shares(rng, size + 1),
    examples=[((FROG_PERCENTS, FROG_TABLE), "B")],
    judge=lambda call: require_chances(
        [got for got, _ in call.tries], dict(word_probs(*call.arguments)), "it returned"
    ),
    repeats=600,
    generated=4,
    hard=lambda rng: [([1], [{"Z": F(1, 5)} | dict.fromkeys(LETTERS[:20], F(1, 25))])],
    hints=[
        "What does biased_select take, and which of your functions returns just that?",
        "Give the result of word_probs to biased_select, and return what it draws.",
    ],
    mistakes={
        "Small chances must stay as they are. Do not round them.": lambda call: (
            len(call.arguments[1][0]) > 20
        ),
        "Every topic comes up equally often. Draw with biased_select, which heeds the "
        "chances.": lambda call: (
            not require_chances(
                [got for got, _ in call.tries],
                dict.fromkeys(topics := dict(word_probs(*call.arguments)), 1 / len(topics)),
                "",
            )
        ),
        "It always returns the same topic. Less likely ones must come up too: draw with "
        "biased_select.": lambda c: c.got in LETTERS and all(got == c.got for got, _ in c.tries),
    },
)
def select_topic(word_percents, list_of_text_probs, seed):
    topics, chances = zip(*word_probs(word_percents, list_of_text_probs))
    return topics[mt.biased_select(chances, seed=seed)[0]]


def a_move(rng, size):
    topics, texts, shares = a_model(rng, size)
    word = rng.choice(list(topics))
    return texts[0], shares[0], word, topics[word], rng.choice("ABC")


@step(
    library=["TopicSampler.move"],
    inputs=a_move,
    examples=[
        ((["frog"] * 2 + ["king"] * 5, {"B": F(5, 7), "C": F(2, 7)}, "frog", "C", "B"), None)
    ],
    judge=lambda call: same_shares(call.after[1], call.case.expected_after[1], "probs"),
    changes=["probs"],
    hard=lambda rng: [
        (["frog"] + ["king"] * 996, {"A": F(1, 997), "B": F(996, 997)}, "frog", "A", "C"),
        (["frog"] * 150, {"A": F(1)}, "frog", "A", "A"),
    ],
    hints=[
        "A word is 2 of a text's 7 words. How much does its old topic lose, and its new one gain?",
        "share = Fraction(text.count(word), len(text)). Subtract it from probs.get(oldtopic, 0) "
        "and store that; then add it to probs.get(newtopic, 0) and store that.",
    ],
    mistakes={
        "The word moves every time that it occurs in the text: use "
        "text.count(word).": lambda call: (
            call.arguments[0].count(call.arguments[2]) > 1
            and alike(
                call.after[1][call.arguments[4]] - call.arguments[1].get(call.arguments[4], 0),
                1 / len(call.arguments[0]),
            )
        ),
        "The table was not changed. `probs = ...` only renames; assign to probs[topic].": (
            lambda call: call.after[1] == call.arguments[1]
        ),
    },
)
def update_probs(text, probs, word, oldtopic, newtopic):
    share = exact(mt.relative_frequencies(count([text])).with_terms([word])[0][0])
    for topic, change in ((oldtopic, -share), (newtopic, share)):
        probs[topic] = probs.get(topic, 0) + change


def chances_after_a_step(counts, topics, assignment, by_occurrence=False):
    """Each assignment that one improvement can lead to, with its exact chance."""
    sampler, chances = mt.TopicSampler(counts, topics, assignment=assignment), defaultdict(float)
    weights = counts.sum(axis=0) if by_occurrence else np.ones(len(assignment))
    for term in range(len(assignment)):
        for topic, chance in enumerate(sampler.probabilities(term)):
            after = (*assignment[:term], topic, *assignment[term + 1 :])
            chances[after] += chance * weights[term] / weights.sum()
    return chances


def spelled(words, assignment):
    return " ".join(f"{word}={LETTERS[topic]}" for word, topic in zip(words, assignment))


def spelled_table(topics, words):
    require(isinstance(topics, dict), "the table of topics should be a dictionary")
    require_same_items(list(topics), words, "the table of topics")
    return " ".join(f"{word}={topics[word]}" for word in words)


def moves_one_word_fairly(call, by_occurrence=False):
    topics, texts, _ = call.arguments
    counts, seen, recounts = count(texts), [], {}
    for _, (moved, _, shares) in call.tries:
        seen.append(spelled_table(moved, counts.terms))
        if seen[-1] not in recounts:
            recounts[seen[-1]] = [text_probs(text, moved) for text in texts]
        require(len(shares) == len(texts), "list_of_probs should have one table for each text")
        for i, true in enumerate(recounts[seen[-1]]):
            same_shares(shares[i], true, f"with the topics {moved}, list_of_probs[{i}]")
    start = tuple(LETTERS.index(topics[word]) for word in counts.terms)
    chances = chances_after_a_step(counts, 26, start, by_occurrence)
    require_chances(
        seen, {spelled(counts.terms, a): p for a, p in chances.items()}, "the topics became"
    )


def a_small_model(rng, size):
    words = rng.sample(inputs.WORDS, 3)
    texts = [[words[0]] * (2 * size - 1) + [words[1]], words[1:]][: 1 + (size > 1)]
    topics = dict(zip(unique_words(texts), rng.sample("ABC", 3)))
    return topics, texts, [text_probs(text, topics) for text in texts]


@step(
    library=["TopicSampler.improve"],
    needs=["word_percentages", "select_topic", "update_probs"],
    inputs=a_small_model,
    judge=moves_one_word_fairly,
    changes=["topics", "list_of_probs"],
    repeats=600,
    generated=4,
    hard=lambda rng: [
        with_shares({"frog": "A", "king": "B"}, [["frog"]] * 2 + [["frog", "king"]] * 11)
    ],
    hard_repeats=60,
    hints=[
        "Two things record where a word is: `topics` and `list_of_probs`. What goes wrong if you "
        "change only one?",
        "word = random.choice(list(topics)). Draw its new topic with select_topic and "
        "word_percentages.",
        "Call update_probs for each text with its own probs, giving topics[word] as the old "
        "topic. Only then store the new topic in topics[word].",
    ],
    mistakes={
        "Common words are chosen more often than rare ones. Choose from the keys of `topics`,"
        " where each word stands once, not from the texts.": lambda call: (
            not moves_one_word_fairly(call, by_occurrence=True)
        ),
        "The model never updates its table: a word moves, but list_of_probs stays as it was. "
        "Call update_probs for every text, before you overwrite the old topic.": lambda call: (
            all(alike(list(map(without_zeros, a[2])), call.arguments[2]) for _, a in call.tries)
            and any(after[0] != call.arguments[0] for _, after in call.tries)
        ),
        "`topics` never changes. Store the word's new topic in it.": (
            lambda call: all(after[0] == call.arguments[0] for _, after in call.tries)
        ),
    },
)
def improve_model(topics, list_of_texts, list_of_probs, seed):
    counts = count(list_of_texts)
    start = [LETTERS.index(topics[word]) for word in counts.terms]
    sampler = mt.TopicSampler(counts, 26, seed, start)
    sampler.improve()
    topics.update(zip(counts.terms, map(mt.topic_letter, sampler.assignment)))
    list_of_probs[:] = [text_probs(text, topics) for text in list_of_texts]


# Two of 16 words in one text still differ after t steps with a chance of at most (1 - 2/16^2)^t.
# So after this many, all 120 pairs agree, but for once in ten million runs.
LONG_RUN = 2_700


def with_iterations(changed):
    return lambda call: not follows_the_chain(call, changed(call.arguments[2]))


def follows_the_chain(call, iterations=None):
    """A tiny model has few states, so the chance of each can be worked out exactly."""
    strings, topics, asked = call.arguments
    counts, iterations = mt.classroom_counts(strings), asked if iterations is None else iterations
    if asked == LONG_RUN:
        spelled_table(call.got, counts.terms)
        left = len(set(call.got.values()))
        require(left == 1, f"after so many iterations one topic is left, not {left}")
        return
    states = list(itertools.product(range(topics), repeat=len(counts.terms)))
    rows = [chances_after_a_step(counts, topics, state) for state in states]
    one_step = np.array([[row[state] for state in states] for row in rows])
    chances = np.linalg.matrix_power(one_step, iterations).mean(axis=0)
    require_chances(
        [spelled_table(got, counts.terms) for got, _ in call.tries],
        {spelled(counts.terms, state): chance for state, chance in zip(states, chances)},
        "the topics were",
    )
    # Pooled like this, the tries can tell one iteration from two.
    in_use = defaultdict(float)
    for state, chance in zip(states, chances):
        in_use[len(set(state))] += chance
    seen = [len(set(got.values())) for got, _ in call.tries]
    require_chances(seen, in_use, "the number of topics in use was")


def a_tiny_corpus(rng, size):
    a, b, c = rng.sample(["frog", "king", "pond", "newt"], 3)
    return [
        ([f"{a} {b}"], 2, 0),
        ([f"The {a.title()}, {b}"], 6, 1),
        ([f"{a} {b}", f"a {c}"], 2, 3),
        ([f"{a} {a} {b}", f"{b} {c}"], 2, 5),
    ][(size - 1) % 4]


@step(
    library=["TopicSampler.run"],
    needs=["cleanup", "unique_words", "randomly_assign_topics", "text_probs", "improve_model"],
    inputs=a_tiny_corpus,
    judge=follows_the_chain,
    repeats=600,
    generated=4,
    hard=lambda rng: [([" ".join(inputs.rare_word(rng) for _ in range(16))], 8, LONG_RUN)],
    hard_repeats=1,
    hints=[
        "improve_model takes three things. Which of your functions makes each?",
        "Clean every string; assign topics to their unique words; list each text's text_probs. "
        "Then call improve_model num_iterations times, and return the topics.",
    ],
    mistakes={
        "The model is improved too few times. Call improve_model in every iteration, and mind "
        "that range(1, n) is one iteration short.": with_iterations(lambda n: n - 1),
        "Those are twice as many iterations as were asked for.": with_iterations(lambda n: 2 * n),
        "The model stops early. Run all of the iterations, however many they are, and "
        "give improve_model the same list of shares each time, not a copy.": lambda call: (
            call.arguments[2] == LONG_RUN
            or (call.arguments[2] > 3 and with_iterations(lambda n: 3)(call))
        ),
        "Clean each string with your cleanup.": lambda call: (
            set(call.got) == set(" ".join(call.arguments[0]).split()) != set(call.expected)
        ),
    },
)
def topic_model(list_of_strings, num_topics, num_iterations, seed):
    sampler = mt.TopicSampler(mt.classroom_counts(list_of_strings), num_topics, seed)
    sampler.run(num_iterations)
    return dict(zip(sampler.counts.terms, map(mt.topic_letter, sampler.assignment)))


def a_table_of_topics(rng, size):
    return ({word: rng.choice("ABCD") for word in rng.sample(inputs.WORDS[:10], size + 1)},)


def same_words_in_each_topic(call):
    require(isinstance(call.got, dict), "the result should be a dictionary")
    require_same_items(list(call.got), call.expected, "the list of keys")
    for topic, words in call.expected.items():
        require_same_items(call.got[topic], words, f"topic {topic}")


CAST = dict(zip("alice castle frog happy princess rabbit wonder".split(), "ABCBACB"))


@step(
    library=["invert_topics"],
    inputs=a_table_of_topics,
    examples=[
        (
            (CAST,),
            {
                "A": ["alice", "princess"],
                "B": ["happy", "wonder", "castle"],
                "C": ["rabbit", "frog"],
            },
        )
    ],
    judge=same_words_in_each_topic,
    hard=lambda rng: [(a_long_model(rng)[0],), ({"frog": "Z"},)],
    hints=[
        "What must you do differently the first time that you meet a topic?",
        "For each word, topic in topics.items(): result.setdefault(topic, []).append(word).",
    ],
    mistakes={
        "Each topic has only one of its words. Append to its list; do not start a "
        "new one.": lambda call: all(len(words) == 1 for words in call.got.values()),
        "Those are letters. Use append for a word; extend takes it apart.": lambda call: all(
            len(word) == 1 for words in call.got.values() for word in words
        ),
    },
)
def invert_topics(topics):
    return mt.invert_topics(topics)


def prints_a_line_a_topic(call):
    words_of = sorted(mt.invert_topics(call.arguments[0]).items())
    lines = [re.findall(r"\w+", line) for line in call.printed.splitlines() if "Topic" in line]
    require(
        len(lines) == len(words_of), f"{len(words_of)} lines should say Topic, not {len(lines)}"
    )
    for number, (line, (topic, words)) in enumerate(zip(lines, words_of), 1):
        require(line[:2] == ["Topic", topic], f"line {number} should start with Topic {topic}")
        require_same_items(line[2:], words, f"line {number}")


@step(
    library=["Topics.text"],
    needs=["invert_topics"],
    inputs=a_table_of_topics,
    examples=[((dict(zip(CAST, "CAAABCA")),), None)],
    judge=prints_a_line_a_topic,
    hard=lambda rng: [(a_long_model(rng)[0],), ({"frog": "Z"},)],
    hints=[
        "In what order does a dictionary give its keys, and what order do you need?",
        'Loop over sorted(invert_topics(topics).items()), and print f"Topic '
        '{topic}:" and the words.',
    ],
    mistakes={
        "Print the topics in order, from A on: sort them.": lambda call: (
            (found := re.findall(r"Topic (\w)", call.printed)) != sorted(found)
        ),
        "This step prints its answer, and does not return it.": lambda c: c.got and not c.printed,
    },
)
def display_topics(topics):
    """What it prints is judged, and it returns nothing."""


@step(
    library=["Topics.top_words"],
    inputs=lambda rng, size: (*a_model(rng, size)[:2], rng.randint(1, 3)),
    examples=[(({"frog": "A", "pizza": "B", "happy": "A"}, FROGS, 2), {"frog": "A", "pizza": "B"})],
    hard=lambda rng: [(topics, [text, text], 3) for topics, text in [a_long_model(rng)]],
    growth=lambda rng, words: (dict.fromkeys(text := inputs.prose(rng, words), "A"), [text], 2),
    hints=[
        "Does a word that occurs three times in one text count as three, or as one?",
        "Count all the words of all the texts once. Then copy the entries "
        "whose count is high enough.",
    ],
    mistakes={
        "Count every use of a word, not the texts that have it.": returns(
            lambda topics, texts, least: drop_rare(topics, [set(text) for text in texts], least)
        ),
        "A word that occurs exactly min_count times is kept.": returns(
            lambda topics, texts, min_count: drop_rare(topics, texts, min_count + 1)
        ),
    },
)
def drop_rare(topics, texts, min_count):
    common = {word for word, n in mt.most_common(count(texts), 10**6) if n >= min_count}
    return {word: topics[word] for word in topics if word in common}
