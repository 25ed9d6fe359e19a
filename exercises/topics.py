"""Assignment 4: what are these texts about? The handout is topics.md.

Check your work with `minitext check topics`.
Run the study with `python topics.py [CORPUS]`.

Shares and probabilities arrive as exact Fractions. You may return Fractions or floats. In a table
of shares, a topic whose share is 0 may be there or be left out, in what you get and in what you
return.
"""

import random
import sys
from collections import Counter
from collections.abc import Collection
from fractions import Fraction
from typing import Any

Text = list[str]  # words, as `cleanup` returns them
Topics = dict[str, str]  # each word's topic: {"frog": "A", ...}
Shares = dict[str, Fraction]  # one text's share of each topic: {"A": Fraction(1, 3), ...}


def letter(n: int) -> str:
    """Ready-made: the name of topic number n. 0 is "A", 1 is "B", and so on."""
    return chr(ord("A") + n)


def cleanup(string: str, stop_words: Collection[str] = ()) -> Text:
    """Return, in order and in lower case, the words of 4 or more characters not in `stop_words`.

    A word is a run of letters, and may have apostrophes inside it, but not at its ends. Write a
    curly apostrophe (’) as a straight one ('). Any other character separates words. The string
    has no digits.

    >>> cleanup("'Frogs don’t mind that--do they?'", ["that"])
    ['frogs', "don't", 'mind', 'they']
    """
    raise NotImplementedError


def remove_duplicates(words: list[str]) -> list[str]:
    """Return a new list with each of the words once, in any order.

    >>> sorted(remove_duplicates(["frog", "king", "frog"]))
    ['frog', 'king']
    """
    raise NotImplementedError


def unique_words(texts: list[Text]) -> list[str]:
    """Return a list with each word of all the texts once, in any order.

    >>> sorted(unique_words([["frog", "king"], ["king", "pond"]]))
    ['frog', 'king', 'pond']
    """
    raise NotImplementedError


def randomly_assign_topics(words: list[str], n: int) -> Topics:
    """Return {word: topic}. Each word gets one of the first n letters, 1 <= n <= 26, by chance.

    All n are equally likely, and each word has a draw of its own. Do not seed the generator.

    >>> randomly_assign_topics(["frog", "king"], 1)
    {'frog': 'A', 'king': 'A'}
    """
    raise NotImplementedError


def text_probs(text: Text, topics: Topics) -> Shares:
    """Return {topic: the share of the text's words that have it}. Repeats count every time.

    The text has at least one word.

    >>> text_probs(["frog", "frog", "king"], {"frog": "A", "king": "B", "pond": "C"})
    {'A': Fraction(2, 3), 'B': Fraction(1, 3)}
    """
    raise NotImplementedError


def word_appearances(word: str, texts: list[Text]) -> list[int]:
    """Return a list of how often the word occurs in each text.

    >>> word_appearances("frog", [["frog", "frog"], ["king"], ["frog"]])
    [2, 0, 1]
    """
    raise NotImplementedError


def word_percentages(word: str, texts: list[Text]) -> list[Fraction]:
    """Return a list of the share of the word's appearances that falls in each text.

    The word occurs at least once, so the shares add up to 1.

    >>> word_percentages("frog", [["frog", "frog"], ["king"], ["frog"]])
    [Fraction(2, 3), Fraction(0, 1), Fraction(1, 3)]
    """
    raise NotImplementedError


def word_probs(
    word_percents: list[Fraction], list_of_text_probs: list[Shares]
) -> list[tuple[str, Fraction]]:
    """Return a list of (topic, probability), each topic once, in any order.

    A topic's probability is the sum, over the texts, of the word's percentage in that text times
    the topic's share of that text.

    >>> half = Fraction(1, 2)
    >>> word_probs([half, half], [{"A": 1}, {"A": half, "B": half}])
    [('A', Fraction(3, 4)), ('B', Fraction(1, 4))]
    """
    raise NotImplementedError


def biased_select(choices: list[tuple[str, Fraction]]) -> str:
    """Ready-made: from a list of (value, probability), draw one value with its probability."""
    remaining = random.random()
    for value, probability in choices:
        remaining -= probability
        if remaining < 0:
            return value
    return max(choices, key=lambda choice: choice[1])[0]  # reached only through rounding


def select_topic(word_percents: list[Fraction], list_of_text_probs: list[Shares]) -> str:
    """Return one topic, drawn at random with the probabilities that `word_probs` gives.

    >>> select_topic([0, 1], [{"A": 1}, {"B": 1}])
    'B'
    """
    raise NotImplementedError


def update_probs(text: Text, probs: Shares, word: str, oldtopic: str, newtopic: str) -> None:
    """Change `probs`, the text's shares, IN PLACE, as `word` moves from one topic to another.

    The text may lack the word, `probs` may lack either topic, and the two may be the same topic.

    >>> probs = {"A": Fraction(1)}
    >>> update_probs(["frog", "frog", "king"], probs, "frog", "A", "B")
    >>> probs
    {'A': Fraction(1, 3), 'B': Fraction(2, 3)}
    """
    raise NotImplementedError


def improve_model(topics: Topics, list_of_texts: list[Text], list_of_probs: list[Shares]) -> None:
    """Move one word, changing `topics` and `list_of_probs` IN PLACE.

    Choose the word from the keys of `topics`, all equally likely; each occurs in some text. Draw
    its new topic, which may be its old one, with `select_topic`. Bring every text's shares up to
    date.

    >>> topics = {"frog": "A", "king": "B"}
    >>> improve_model(topics, [["frog"], ["king"]], [{"A": 1}, {"B": 1}])
    >>> topics  # neither word has company, so neither can move
    {'frog': 'A', 'king': 'B'}
    """
    raise NotImplementedError


def topic_model(list_of_strings: list[str], num_topics: int, num_iterations: int) -> Topics:
    """Return {word: topic} after a random start and exactly `num_iterations` improvements.

    Clean each string with no stop words; each keeps at least one word.

    >>> topic_model(["The frog king", "A pond"], 1, 10)
    {'frog': 'A', 'king': 'A', 'pond': 'A'}
    """
    raise NotImplementedError


def invert_topics(topics: Topics) -> dict[str, list[str]]:
    """Return {topic: a list of its words, in any order}, for the topics that have a word.

    >>> invert_topics({"frog": "A", "king": "B", "pond": "A"})
    {'A': ['frog', 'pond'], 'B': ['king']}
    """
    raise NotImplementedError


def display_topics(topics: Topics) -> None:
    """PRINT a line for each topic that has a word, from A on: "Topic", its letter, its words.

    The words may come in any order, and the punctuation between them is up to you.

    >>> display_topics({"king": "B", "pond": "A", "frog": "A"})
    Topic A: frog pond
    Topic B: king
    """
    raise NotImplementedError


def drop_rare(topics: Topics, texts: list[Text], min_count: int) -> Topics:
    """Return a new table of only the words that occur at least `min_count` times in all.

    >>> drop_rare({"frog": "A", "king": "B"}, [["frog", "king"], ["frog"]], 2)
    {'frog': 'A'}
    """
    raise NotImplementedError


def study(corpus: str | None = None) -> dict[str, Any]:
    """Ready-made: with your functions, model twelve paragraphs for longer and longer."""
    import minitext as mt
    from minitext.course.studies import show, study_texts

    paragraphs = study_texts(corpus, split="paragraphs")
    texts = [cleanup(paragraph.text, mt.STOP_WORDS) for paragraph in paragraphs]
    texts = [text for text in texts if len(text) >= 10] or [text for text in texts if text]
    texts = texts[:: max(1, len(texts) // 12)][:12]  # from all over the corpus
    strings, history = [" ".join(text) for text in texts], {}
    for iterations in (100, 1000, 10_000):
        random.seed(0)
        topics = topic_model(strings, 10, iterations)
        sizes = sorted(Counter(topics.values()).values(), reverse=True)
        print(f"\nAfter {iterations:,} iterations, {len(sizes)} topics are left, of sizes {sizes}.")
        display_topics(drop_rare(topics, texts, 3))
        history[f"after {iterations:,}"] = 100 * sizes[0] / len(topics)
    show("topics", lambda plots: plots.scoreboard(history, "Words in the largest topic, per cent"))
    return {"strings": strings, "topics": topics}


if __name__ == "__main__":
    study(*sys.argv[1:])
