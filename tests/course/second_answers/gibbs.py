"""Model-written from the handout alone."""

import itertools
import math
import random

ALPHA, BETA = 0.1, 0.01


def random_labels(texts, k):
    return [[random.randint(0, k - 1) for _ in text] for text in texts]


def text_tallies(labels, k):
    return [[row.count(topic) for topic in range(k)] for row in labels]


def word_tallies(texts, labels, k):
    out = {}
    for t, text in enumerate(texts):
        for i, word in enumerate(text):
            if word not in out:
                out[word] = [0] * k
            out[word][labels[t][i]] += 1
    return out


def topic_weights(in_text, of_word, sizes, vocabulary):
    return [
        (in_text[j] + ALPHA) * (of_word[j] + BETA) / (sizes[j] + vocabulary * BETA)
        for j in range(len(sizes))
    ]


def draw(weights):
    dart = random.random() * sum(weights)
    for i, weight in enumerate(weights):
        dart -= weight
        if dart < 0:
            return i
    return max(i for i, weight in enumerate(weights) if weight > 0)


def resample(old, in_text, of_word, sizes, vocabulary):
    in_text[old] -= 1
    of_word[old] -= 1
    sizes[old] -= 1
    new = draw(topic_weights(in_text, of_word, sizes, vocabulary))
    in_text[new] += 1
    of_word[new] += 1
    sizes[new] += 1
    return new


def sweep(texts, labels, k, vocabulary):
    by_text = text_tallies(labels, k)
    by_word = word_tallies(texts, labels, k)
    sizes = [sum(tally[j] for tally in by_text) for j in range(k)]
    out = [list(row) for row in labels]
    for t, text in enumerate(texts):
        for i, word in enumerate(text):
            out[t][i] = resample(out[t][i], by_text[t], by_word[word], sizes, vocabulary)
    return out


def top_words(tallies, topic, n):
    used = sorted(w for w in tallies if tallies[w][topic] > 0)
    used.sort(key=lambda w: -tallies[w][topic])
    return used[:n]


def npmi(a, b, texts):
    n = len(texts)
    has_a = {i for i in range(n) if a in texts[i]}
    has_b = {i for i in range(n) if b in texts[i]}
    both = len(has_a & has_b)
    if both == 0:
        return -1
    if both == n:
        return 1
    p = both / n
    return math.log(p / (len(has_a) / n * (len(has_b) / n))) / -math.log(p)


def coherence(words, texts):
    scores = [npmi(a, b, texts) for a, b in itertools.combinations(words, 2)]
    return sum(scores) / len(scores)
