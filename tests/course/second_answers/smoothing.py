"""Model-written from the handout alone."""

import math
import random

START, END = "<s>", "</s>"


def count_followers(sentences, order):
    counts = {}
    for sentence in sentences:
        words = [START] * (order - 1) + list(sentence) + [END]
        for i in range(order - 1, len(words)):
            for n in range(order):
                after = counts.setdefault(tuple(words[i - n : i]), {})
                after[words[i]] = after.get(words[i], 0) + 1
    return counts


def mle(counts, context, word):
    if context not in counts or word not in counts[context]:
        return 0
    return counts[context][word] / sum(counts[context].values())


def perplexity(probabilities):
    if 0 in probabilities:
        return math.inf
    return math.exp(-sum(math.log(p) for p in probabilities) / len(probabilities))


def add_k(counts, context, word, k, size):
    after = counts.get(context, {})
    return (after.get(word, 0) + k) / (sum(after.values()) + k * size)


def interpolated(counts, context, word, weight, size):
    p = 1 / size
    for i in range(len(context), -1, -1):
        if context[i:] in counts:
            p = weight * mle(counts, context[i:], word) + (1 - weight) * p
    return p


def continuation_counts(counts, order):
    out = {}
    for context, after in counts.items():
        if len(context) == order - 1:
            out[context] = dict(after)
        if context:
            shorter = out.setdefault(context[1:], {})
            for word in after:
                shorter[word] = shorter.get(word, 0) + 1
    return out


def kneser_ney(counts, context, word, discount, size):
    shorter = kneser_ney(counts, context[1:], word, discount, size) if context else 1 / size
    if context not in counts:
        return shorter
    after = counts[context]
    kept = max(after.get(word, 0) - discount, 0)
    return (kept + discount * len(after) * shorter) / sum(after.values())


def sample_word(counts, context, discount):
    while context:
        if context in counts:
            dart = random.random() * sum(counts[context].values())
            for word, count in counts[context].items():
                dart -= count - discount
                if dart < 0:
                    return word
        context = context[1:]
    return random.choices(list(counts[()]), list(counts[()].values()))[0]


def write_sentence(counts, order, discount, limit):
    context = (START,) * (order - 1)
    words = []
    while len(words) < limit:
        word = sample_word(counts, context, discount)
        if word == END:
            break
        words.append(word)
        context = (context + (word,))[1:]
    return words
