"""Model-written answers, made from the handout alone."""

import re
from collections import defaultdict
from itertools import chain
from string import ascii_uppercase

import numpy as np

LETTERS = np.array(list(ascii_uppercase))
LONG_ENOUGH = 4
RNG = np.random.default_rng()
WORD = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


def add_up(pairs):
    totals = defaultdict(float)
    for key, amount in pairs:
        totals[key] += amount
    return totals


def cleanup(string, stop_words=()):
    words = WORD.findall(string.lower().replace("’", "'"))
    return tuple(word for word in words if len(word) >= LONG_ENOUGH and word not in stop_words)


def remove_duplicates(words):
    return set(words)


def unique_words(texts):
    return np.unique(list(chain(*texts)))[::-1]


def randomly_assign_topics(words, n):
    return dict(zip(words, LETTERS[RNG.integers(n, size=len(words))]))


def text_probs(text, topics):
    return add_up((topics[word], 1 / len(text)) for word in text)


def word_appearances(word, texts):
    return np.array([sum(other == word for other in text) for text in texts])


def word_percentages(word, texts):
    counts = word_appearances(word, texts)
    return counts / np.sum(counts)


def word_probs(word_percents, list_of_text_probs):
    totals = add_up(
        (topic, float(weight * share))
        for weight, shares in zip(word_percents, list_of_text_probs)
        for topic, share in shares.items()
    )
    return set(totals.items())


def select_topic(word_percents, list_of_text_probs):
    names, weights = zip(*sorted(word_probs(word_percents, list_of_text_probs), reverse=True))
    weights = np.array(weights, float).clip(0)
    return np.random.default_rng().choice(names, p=weights / weights.sum())


def update_probs(text, probs, word, oldtopic, newtopic):
    moved = word_appearances(word, [text])[0] / len(text)
    for topic, change in ((newtopic, moved), (oldtopic, -moved)):
        probs[topic] = probs.get(topic, 0) + change
        if abs(probs[topic]) < 1e-12:
            del probs[topic]


def improve_model(topics, list_of_texts, list_of_probs):
    word = list(topics)[np.random.randint(len(topics))]
    old = topics[word]
    topics[word] = select_topic(word_percentages(word, list_of_texts), list_of_probs)
    for text, probs in zip(list_of_texts, list_of_probs):
        if word in text:
            update_probs(text, probs, word, old, topics[word])


def topic_model(list_of_strings, num_topics, num_iterations):
    texts = tuple(map(cleanup, list_of_strings))
    topics = randomly_assign_topics(unique_words(texts), num_topics)
    shares = [text_probs(text, topics) for text in texts]
    for _ in range(num_iterations):
        improve_model(topics, texts, shares)
    return topics


def invert_topics(topics):
    groups = defaultdict(set)
    for word, topic in topics.items():
        groups[topic].add(word)
    return groups


def display_topics(topics):
    for topic, words in sorted(invert_topics(topics).items()):
        print(f"Topic {topic} -> [{' | '.join(sorted(words, reverse=True))}]")


def drop_rare(topics, texts, min_count):
    totals = add_up((word, 1) for word in chain(*texts))
    return {word: topics[word] for word in reversed(topics) if totals[word] >= min_count}
