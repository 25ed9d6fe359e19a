"""The steps of the prediction assignment."""

import itertools
import math
import re
from collections import Counter

import numpy as np

import minitext as mt
from minitext.course import inputs
from minitext.course.compare import alike, require, require_chances, require_same
from minitext.course.steps import Assignment, returns

assignment = Assignment("prediction", number=5)
step = assignment.step

OF = {("of", w): n for w, n in zip("the a my his our".split(), [2427, 444, 277, 187, 131])}
PLAIN = ["We", "sail", "at", "dawn", "café", "well-fed", "darn", "darning"]
LINKS = ["http://example.org/a", "https://example.org", "www.example.org", "#sea", "@cook"]
MARKS = ["Go!", "so?", "end.", "yes,", "(oh)", "2nd", "42", "a/b", "b4", "wait...", "up--down"]
SHORT = ["can't", "won't", "it's", "don't", "i'm", "we're", "they've", "she'll", "dog's", "isn't"]


def a_line(rng, size, *pools):
    return " ".join(rng.choice(rng.choice([PLAIN, *pools])) for _ in range(size + 1))


def as_typed(words):
    return [*words, *(word.title().replace("'T", "’t") for word in words if "'t" in word), "I’m"]


@step(
    library=["corpus_sizes"],
    inputs=lambda rng, size: ([f"{text} é" * (size > 2) or text for text in inputs.texts(rng, 4)],),
    examples=[((["one  of the", "café"],), (16, 2, 4))],
    hard=lambda rng: [(inputs.books(rng, 450, 150),), (["雪 🙂\tsnow"] * 3,)],
    hints=[
        'Are len("é") and len("é".encode()) the same?',
        "Sum len(line.encode()) and len(line.split()) over the lines. Return all three as a tuple.",
    ],
    mistakes={
        'Use split() with no argument. split(" ") trips over tabs and '
        "double spaces.": lambda call: (
            call.got[2]
            == sum(len(line.split(" ")) for line in call.arguments[0])
            != call.expected[2]
        ),
        "You counted characters. A letter such as é takes two bytes: use line.encode().": (
            lambda call: call.got[0] == sum(map(len, call.arguments[0])) != call.expected[0]
        ),
    },
)
def corpus_size(lines):
    return tuple(mt.corpus_sizes(lines).sum(axis=0))


def every_choice_is_as_likely(call):
    lines, n = call.arguments
    if len(lines) > 100:  # too many choices to list, so we look at where the lines come from
        for got, _ in call.tries:
            require(len(set(got) & set(lines)) == len(got) == n, f"it should choose {n} lines")
        eighths = [8 * lines.index(line) // len(lines) + 1 for got, _ in call.tries for line in got]
        require_chances(eighths, dict.fromkeys(range(1, 9), 1 / 8), "it took from eighth")
        return
    choices = Counter(itertools.combinations(sorted(lines), n))
    chances = {choice: ways / math.comb(len(lines), n) for choice, ways in choices.items()}
    require(isinstance(call.got, (list, tuple, set)), "the result should be a list of lines")
    require_chances([tuple(sorted(got)) for got, _ in call.tries], chances, "it chose")


@step(
    library=["sample_lines"],
    inputs=lambda rng, size: (rng.sample(inputs.WORDS, 2 + size // 2), 1 + (size - 1) // 2),
    examples=[
        ((["a", "b", "c", "d"], 2), ["b", "d"]),
        ((["same", "same", "same", "other"], 1), ["same"]),
    ],
    judge=every_choice_is_as_likely,
    repeats=600,
    generated=5,
    hard=lambda rng: [([str(n) for n in range(1_200)], 10)],
    hard_repeats=40,
    hints=[
        "What is the difference between random.choices and random.sample?",
        "random.sample(lines, n) draws without putting back, and leaves `lines` alone.",
    ],
    mistakes={
        "Every call gives the same lines. Draw at random, and do not call "
        "random.seed.": lambda call: all(got == call.got for got, _ in call.tries),
        "Only some of the lines are ever chosen. Sample from all of them.": lambda call: (
            len(call.arguments[0]) > 100
        ),
        "Two equal lines count as two lines. Do not make a set of them.": lambda call: (
            len(set(call.arguments[0])) < len(call.arguments[0])
        ),
        "A line was taken twice. random.choices puts each one back; random.sample does not.": (
            lambda call: any(Counter(got) - Counter(call.arguments[0]) for got, _ in call.tries)
        ),
    },
)
def sample_lines(lines, n, seed):
    return mt.sample_lines(lines, n, seed)


def without_repeated_breaks(tokens):
    """Two breaks in a row mean no more than one."""
    return [token for token, before in zip(tokens, ["", *tokens]) if not token == before == "."]


@step(
    library=["remove_links", "remove_tags"],
    inputs=lambda rng, size: (a_line(rng, size, LINKS, ["C#", "httpd", "a@"]),),
    examples=[(("So #blessed by http://example.org today",), "So . by . today")],
    judge=lambda call: require_same(" ".join(call.got.split()), call.expected),
    hard=lambda rng: [(a_line(rng, 300, LINKS),), ("#sea #sea @cook",), ("",)],
    hints=[
        'If you just deleted the link in "go to www.example.org now", which '
        "false pair would appear?",
        'str.startswith takes a tuple. Split the line, swap each such piece for ".", and join.',
    ],
    mistakes={
        "A piece is a link only if it begins so. Use startswith, not `in`.": lambda call: (
            call.got.split().count(".") > call.expected.split().count(".")
        ),
        'Leave a "." where a link was, so that its neighbours do not become a pair.': (
            lambda call: call.got.split() == [w for w in call.expected.split() if w != "."]
        ),
    },
)
def remove_links(line):
    return " ".join(mt.remove_tags(mt.remove_links(line)).split())


@step(
    library=["remove_punctuation", "remove_numbers"],
    inputs=lambda rng, size: (a_line(rng, size, MARKS, as_typed(SHORT)),),
    examples=[(("Don’t pay $20, Cook!",), ["don't", "pay", ".", "cook", "."])],
    judge=lambda call: require_same(*map(without_repeated_breaks, (call.got, call.expected))),
    hard=lambda rng: [(a_line(rng, 300, MARKS, as_typed(SHORT)),), ("",)],
    hints=[
        'Try TOKEN.findall("Don’t go!"). What must happen to the line before TOKEN sees it?',
        "any(c.isdigit() for c in token) finds a digit anywhere in a token.",
        'Lower, replace ’, findall. Then give "." for "!", "?" or a token with a digit, and '
        "otherwise the token.",
    ],
    mistakes={
        "Write ’ as ' before TOKEN sees the line.": returns(
            lambda line: tokenize(line.replace("’", " "))
        ),
        'A token with a digit anywhere in it, such as "2nd", becomes "." too.': lambda call: any(
            c.isdigit() for c in "".join(call.got)
        ),
    },
)
def tokenize(line):
    return mt.remove_numbers(mt.remove_punctuation(line)).split()


@step(
    library=["expand_contractions"],
    inputs=lambda rng, size: (a_line(rng, size, SHORT, SHORT, ["."]).lower().split(),),
    examples=[((["i", "don't", "think", "we'll"],), ["i", "do", "not", "think", "we", "will"])],
    hard=lambda rng: [(a_line(rng, 300, SHORT).lower().split(),), (["don't"] * 3,), ([],)],
    hints=[
        'What would the rule for endings make of "won\'t"? So which table do you look in first?',
        "For each token: if it is in IRREGULAR, add those two words. Else, if it ends with one of "
        "ENDINGS, add token[:-len(ending)] and ENDINGS[ending]. Else add the token.",
    ],
    mistakes={
        "Look in IRREGULAR before you try the endings.": lambda call: {"ca", "wo"} & set(call.got),
        "Each of the two words is an item of its own in the list.": (
            lambda call: any(isinstance(item, list) or " " in item for item in call.got)
        ),
    },
)
def expand_contractions(tokens):
    return mt.expand_contractions(" ".join(tokens)).split()


@step(
    library=["sentences"],
    needs=["remove_links", "tokenize", "expand_contractions"],
    inputs=lambda rng, size: (
        a_line(rng, size, PLAIN, LINKS, MARKS, as_typed(SHORT)),
        rng.sample(["darn", "dawn", "sail"], rng.randint(0, 2)),
    ),
    examples=[
        (
            ("We won't go! #fun at darn last", ["darn"]),
            [["we", "will", "not", "go"], ["at"], ["last"]],
        )
    ],
    hard=lambda rng: [
        (a_line(rng, 300, LINKS, MARKS, as_typed(SHORT)), ["darn"]),
        ("darn. darn!", ["darn"]),
    ],
    hints=[
        'What would be left of "#fun" if you tokenized before removing the links?',
        'Start with one empty sentence. For each word: at "." or a bad word start a new one, and '
        "otherwise add the word to the last. At the end, leave out the empty ones.",
    ],
    mistakes={
        "Remove the links first, while they still have their # and @.": returns(
            lambda line, bad: clean_line(re.sub("[#@:/]", " ", line).replace("www.", "www ."), bad)
        ),
        "Leave out the empty sentences.": lambda c: alike([s for s in c.got if s], c.expected),
        "The words are right, but not where they are cut. A removed word ends a run too.": (
            lambda call: sum(call.got, []) == sum(call.expected, [])
        ),
    },
)
def clean_line(line, bad_words):
    return mt.sentences(line, bad_words)


def some_sentences(rng, size):
    pool = inputs.WORDS[: 2 + size // 2]
    lengths = [rng.randint(1, size + 2) for _ in range(rng.randint(1, 1 + size // 2))]
    return [[rng.choice(pool) for _ in range(length)] for length in lengths]


@step(
    library=["count_ngrams"],
    inputs=lambda rng, size: (some_sentences(rng, size), rng.randint(1, min(size + 1, 4))),
    examples=[
        (([["to", "be", "or", "to", "be"]], 2), {("to", "be"): 2, ("be", "or"): 1, ("or", "to"): 1})
    ],
    hard=lambda rng: [([inputs.prose(rng, 300)], 4), ([["sea"] * 3] * 120, 2), ([["sea"]], 4)],
    growth=lambda rng, words: ([inputs.prose(rng, words)], 2),
    hints=[
        "A sentence has 5 words. How many 3-grams has it, and where does the last one start?",
        "For each sentence, and each start in range(len(words) - n + 1), count "
        "tuple(words[start : start + n]).",
    ],
    mistakes={
        "The keys should be tuples, even for one word: ('of',).": (
            lambda call: any(isinstance(key, str) for key in call.got)
        ),
        "The last n-gram of each sentence is missing. It starts at len(words) - n.": returns(
            lambda sentences, n: count_ngrams([words[:-1] for words in sentences], n)
        ),
        "Some n-grams span two sentences. Count each sentence apart.": returns(
            lambda sentences, n: count_ngrams([sum(sentences, [])], n)
        ),
    },
)
def count_ngrams(sentences, n):
    found = mt.count_ngrams(sentences, n).most_common(n, None) if any(sentences) else []
    return {tuple(ngram.split()): count for ngram, count in found}


def some_counts(rng, size, n=None):
    """In no particular order."""
    n = n or rng.randint(1, 3)
    ngrams = [tuple(rng.choice(inputs.WORDS[:3]) for _ in range(n - 1)) for _ in range(size + 1)]
    return {(*context, rng.choice(inputs.WORDS[:8])): rng.randint(1, 6) for context in ngrams}


def many_counts(rng):
    return {("of", word): n for word, n in Counter(inputs.prose(rng, 400)).items()}


def as_ngrams(counts):
    """The library's own dictionaries for these counts, and their n."""
    n = len(next(iter(counts)))
    return mt.count_ngrams(list(Counter(counts).elements()), n), n


@step(
    library=["Ngrams.coverage"],
    inputs=lambda rng, size: (some_counts(rng, size), rng.choice([0.25, 0.5, 0.5, 0.75, 1])),
    examples=[((OF, 0.75), 2)],
    hard=lambda rng: [(many_counts(rng), 0.9), (dict.fromkeys(OF, 1), 1)],
    hints=[
        "To need as few as possible, which n-grams do you take first?",
        "Sort the counts from the largest down. Add them one at a time until the running total is "
        "at least share * sum(counts.values()), and return how many you added.",
    ],
    mistakes={
        "Take the commonest n-grams first.": returns(
            lambda counts, share: (
                int(
                    np.searchsorted(
                        np.cumsum(sorted(counts.values())), share * sum(counts.values())
                    )
                )
                + 1
            )
        ),
        "Exactly the share is enough: stop as soon as you reach it.": lambda call: (
            call.got == call.expected + 1
        ),
    },
)
def coverage(counts, share):
    ngrams, n = as_ngrams(counts)
    return ngrams.coverage(n, share)


@step(
    library=["Ngrams.prune"],
    inputs=lambda rng, size: (some_counts(rng, size), rng.randint(1, 5)),
    examples=[((OF, 277), {("of", "the"): 2427, ("of", "a"): 444, ("of", "my"): 277})],
    hard=lambda rng: [(many_counts(rng), 4), (OF, 5000)],
    hints=[
        "Is it easier to delete from a dictionary, or to build a new one?",
        "Copy each ngram, count of counts.items() with count >= min_count into a new dictionary.",
    ],
    mistakes={
        "The n-grams are right, but each must keep its count.": lambda call: (
            call.got.keys() == call.expected.keys()
        ),
        "An n-gram that occurs exactly min_count times is kept.": returns(
            lambda counts, min_count: prune(counts, min_count + 1)
        ),
    },
)
def prune(counts, min_count):
    ngrams, n = as_ngrams(counts)
    return {tuple(words.split()): c for words, c in ngrams.prune(min_count).most_common(n, None)}


def counts_and_context(rng, size):
    counts = some_counts(rng, size + 1)
    context = rng.choice(list(counts))[:-1]
    return counts, context if size % 4 else tuple(rng.choice(["sea", "fog"]) for _ in context)


@step(
    library=["NgramModel.distribution"],
    inputs=counts_and_context,
    examples=[((OF, ("of",)), {word: n / 3466 for (_, word), n in OF.items()})],
    hard=lambda rng: [
        (many_counts(rng) | {("of", "the"): 3_000}, ("of",)),
        ({("of", "the"): 2}, ("the",)),
    ],
    hints=[
        "Which slice of an n-gram is its context, and which item is the word that follows?",
        "Collect {ngram[-1]: count} wherever ngram[:-1] == context. Divide each by their sum.",
    ],
    mistakes={
        "Compare the whole context, ngram[:-1], not only its last word.": lambda call: (
            len(call.arguments[1]) > 1 and call.got.keys() > call.expected.keys()
        ),
        "The probabilities should sum to 1. Divide by the counts of this context only.": (
            lambda call: call.got.keys() == call.expected.keys() and sum(call.got.values()) < 0.999
        ),
    },
)
def next_word_probs(counts, context):
    lines = [ngram for ngram in Counter(counts).elements() if ngram[:-1] == tuple(context)]
    if not lines:
        return {}
    chances = mt.NgramModel(lines, len(lines[0]), "mle").distribution(list(context))
    return {word: chance for word, chance in chances.items() if chance}


def standings(tables, words):
    """Each candidate's claim: the longest n-gram in which it follows the words, and its count."""
    return {
        ngram[-1]: (len(ngram), count)
        for table in tables
        for ngram, count in table.items()
        if ngram[:-1] == tuple(words[max(0, len(words) + 1 - len(ngram)) :])
    }


def are_the_best_five(call):
    claims, best = standings(*call.arguments), call.expected
    require(len(set(call.got)) == len(call.got), "a word is suggested twice")
    require(len(call.got) == len(best), f"there should be {len(best)} words, not {len(call.got)}")
    for place, (word, true) in enumerate(zip(call.got, best)):
        require(claims.get(word) == claims[true], f"word {place} should be {true!r}, not {word!r}")


def some_tables(rng, size):
    return [some_counts(rng, size + n, n) for n in range(1, rng.randint(1, 2 + size // 3) + 1)]


def tables_and_words(rng, size):
    tables = some_tables(rng, size + 1)
    context = rng.choice(list(tables[-1]))[:-1]
    return tables, rng.choice([[*context], ["fog", *context], [*context[1:]], [*context, "fog"]])


@step(
    library=["NgramModel.predict"],
    needs=["next_word_probs"],
    inputs=tables_and_words,
    examples=[(([{("and",): 9000}, OF], ["of"]), ["the", "a", "my", "his", "our"])],
    judge=are_the_best_five,
    hard=lambda rng: [
        ([{("the",): 9}, many_counts(rng)], [*inputs.prose(rng, 120), "of"]),
        ([{("sea",): 1}, {}, {}], ["sea", "sea"]),
    ],
    hints=[
        "A context of length L goes with tables[L]. What is the largest L that you can use? And "
        "what does words[-0:] give?",
        "Count L down from min(len(words), len(tables) - 1) to 0. The context is "
        "tuple(words[len(words) - L :]).",
        "For each L, sort next_word_probs by probability, largest first, and add the words that "
        "you do not have yet. Return the first five.",
    ],
    mistakes={
        "Skip a word that you have already suggested.": lambda call: (
            len(set(call.got)) < len(call.got)
        ),
        "Put the likeliest first.": lambda call: sorted(call.got) == sorted(call.expected),
        "Too few words. Top up from every shorter context, down to (). Beware: words[-0:] is "
        "the whole list.": lambda call: len(call.got) < len(call.expected),
    },
)
def predict(tables, words):
    claims = standings(tables, words)
    return sorted(claims, key=claims.get, reverse=True)[:5]


def tables_and_sentences(rng, size):
    # No two counts in a table are equal, so the result does not depend on how ties are broken.
    tables = [dict(zip(t, rng.sample(range(1, 40), len(t)))) for t in some_tables(rng, size + 2)]
    return tables, some_sentences(rng, size)


@step(
    library=["NgramModel.accuracy"],
    needs=["predict"],
    inputs=tables_and_sentences,
    examples=[(([{("of",): 9}, OF], [["of", "the", "sea"], ["of", "my"]]), (1 / 3, 2 / 3))],
    hard=lambda rng: [
        ([{(word,): n for n, word in enumerate(inputs.WORDS, 1)}], sentences)
        for sentences in (
            [inputs.prose(rng, 150)],
            [["the", "the"]] * 120 + [["sea", "a"], ["sea"]],
        )
    ],
    hints=[
        "In a sentence of four words, how many are tested? What does predict get to see each time?",
        "For each position from 1, guesses = predict(tables, words[:position]). Keep three counts "
        "over all the sentences: tested, equal to guesses[0], and in guesses.",
    ],
    mistakes={
        "The first word of a sentence is not tested.": returns(
            lambda tables, sentences: accuracy(tables, [["", *words] for words in sentences])
        ),
    },
)
def accuracy(tables, sentences):
    tests = [(s[i], predict(tables, s[:i])) for s in sentences for i in range(1, len(s))]
    if not tests:
        raise mt.InputError("there is no word to test")
    return tuple(sum(word in guesses[:k] for word, guesses in tests) / len(tests) for k in (1, 5))
