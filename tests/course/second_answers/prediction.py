"""Model-written answers, made from the handout alone."""

import re
from collections import defaultdict
from itertools import chain, groupby

import numpy as np

TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|[.!?]")
IRREGULAR = {"can't": ["can", "not"], "won't": ["will", "not"], "it's": ["it", "is"]}
ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
CONTRACTION = re.compile(f"(.+)({'|'.join(ENDINGS)})")
LINK = re.compile(r"(?<!\S)(?:https?://|www\.|[#@])\S*")
SUGGESTIONS = 5


def spell_out(token):
    found = CONTRACTION.fullmatch(token)
    return IRREGULAR.get(token, (found[1], ENDINGS[found[2]]) if found else (token,))


def back_off(tables, context, chosen):
    probs = next_word_probs(tables[len(context)], context)
    chosen = tuple(dict.fromkeys([*chosen, *sorted(probs, key=probs.get)[::-1]]))[:SUGGESTIONS]
    if not context or len(chosen) == SUGGESTIONS:
        return chosen
    return back_off(tables, context[1:], chosen)


def corpus_size(lines):
    return np.array([len("".join(lines).encode()), len(lines), len(" ".join(lines).split())])


def sample_lines(lines, n):
    return np.random.default_rng().choice(np.array(lines, object), n, replace=False)


def remove_links(line):
    return " ".join(LINK.sub(".", line).split())


def tokenize(line):
    tokens = TOKEN.findall(line.lower().replace("’", "'"))
    return tuple(re.sub(r".*[\d!?].*", ".", token) for token in tokens)


def expand_contractions(tokens):
    return tuple(chain.from_iterable(map(spell_out, tokens)))


def clean_line(line, bad_words):
    tokens = expand_contractions(tokenize(remove_links(line)))
    runs = groupby(tokens, lambda token: token == "." or token in bad_words)
    return tuple(tuple(run) for cut, run in runs if not cut)


def count_ngrams(sentences, n):
    counts = defaultdict(int)
    for words in sentences:
        for gram in zip(*(words[i:] for i in range(n))):
            counts[gram] += 1
    return counts


def coverage(counts, share):
    running = np.sort(list(counts.values()))[::-1].cumsum()
    return np.searchsorted(running / running[-1], share) + 1


def prune(counts, min_count):
    return dict(filter(lambda item: item[1] >= min_count, reversed(counts.items())))


def next_word_probs(counts, context):
    found = {gram[-1]: count for gram, count in counts.items() if gram[:-1] == context}
    values = np.fromiter(found.values(), float)
    return dict(zip(found, values / values.sum()))


def predict(tables, words):
    return back_off(tables, tuple(words)[::-1][: len(tables) - 1][::-1], ())


def accuracy(tables, sentences):
    ranks = [
        [*predict(tables, words[:i]), *[None] * SUGGESTIONS, words[i]].index(words[i])
        for words in sentences
        for i in range(1, len(words))
    ]
    return np.less.outer(ranks, [1, SUGGESTIONS]).mean(axis=0)
