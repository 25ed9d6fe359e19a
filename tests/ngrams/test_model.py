"""Both next-word models against plain dictionaries."""

import math
import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strategies import contexts, word_lists

import minitext as mt

orders = st.integers(1, 4)
methods = st.sampled_from(["mle", "kneser-ney"])


def occurrences(runs, n):
    """Each n-gram with the word before it, which is None at the start of a sentence."""
    return [
        (run[at - 1] if at else None, tuple(run[at : at + n]))
        for run in runs
        for at in range(len(run) - n + 1)
    ]


def plain_discounts(counts):
    n = Counter(counts)
    if all(n[k] for k in (1, 2, 3, 4)):
        y = n[1] / (n[1] + 2 * n[2])
        one, two, more = (k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3))
        if min(one, two, more) > 0 and 1 - one < 2 - two < 3 - more:
            return [0, one, two, more]
    return [0, 0.75, 0.75, 0.75]


def plain_kneser_ney(runs, order, context):
    words = [*sorted({word for run in runs for word in run}), mt.UNKNOWN]
    chances = dict.fromkeys(words, 1 / len(words))
    for n in range(1, min(order, len(context) + 1) + 1):
        seen = occurrences(runs, n)
        counts = Counter(gram for _, gram in (seen if n == order else set(seen)))
        discount, end = plain_discounts(counts.values()), tuple(context[len(context) - n + 1 :])
        after = Counter({gram[-1]: times for gram, times in counts.items() if gram[:-1] == end})
        if after:
            taken = {word: discount[min(after[word], 3)] for word in words}
            spare, total = sum(taken.values()), after.total()
            chances = {w: (after[w] - taken[w] + spare * chances[w]) / total for w in words}
    return chances


@given(word_lists, orders, methods, contexts)
def test_probabilities_sum_to_one_in_every_context(runs, order, method, context):
    model = mt.NgramModel(runs, order, method)
    distribution = model.distribution(context)
    assert sum(distribution.values()) == pytest.approx(1)
    one_by_one = {word: model.probability(word, context) for word in distribution}
    assert one_by_one == pytest.approx(distribution)
    assert (min(distribution.values()) > 0) == (method == "kneser-ney")


@given(word_lists, orders, contexts)
def test_kneser_ney_equals_a_plain_dictionary_version(runs, order, context):
    found = mt.NgramModel(runs, order).distribution(context)
    assert found == pytest.approx(plain_kneser_ney(runs, order, context))


@pytest.mark.parametrize("context", ["", "of", "of the", "at the end of", "unseen the"])
def test_they_are_equal_on_text_long_enough_to_estimate_discounts(context):
    runs = [run for each in mt.read_corpus(mt.SAMPLE) for run in mt.sentences(each.text)]
    assert plain_discounts(Counter(gram for _, gram in occurrences(runs, 3)).values())[1] != 0.75
    found, plain = mt.NgramModel(runs, 3), plain_kneser_ney(runs, 3, context.split())
    np.testing.assert_allclose(
        list(found.distribution(context.split()).values()), list(plain.values())
    )


@given(word_lists, orders, contexts, st.integers(1, 6), st.sampled_from(["", "a", "ab", "z"]))
def test_suggestions_are_the_top_of_the_distribution(runs, order, context, how_many, prefix):
    model, context = mt.NgramModel(runs, order), context or ""  # which opens a sentence
    chances = model.distribution(context)
    fitting = [chances[word] for word in model.ngrams.words if word.startswith(prefix)]
    found = model.complete(" ".join([*context, prefix]), how_many)
    assert [chance for _, chance in found] == pytest.approx(sorted(fitting)[::-1][:how_many])
    assert dict(found) == pytest.approx({word: chances[word] for word, _ in found})
    assert prefix or found == model.predict(context, how_many)
    assert len(dict(found)) == len(found)


@given(word_lists, orders, contexts, st.integers(1, 4))
def test_back_off_tops_up_from_ever_shorter_contexts(runs, order, context, min_count):
    expected = {}
    for n in range(min(order, len(context) + 1), 0, -1):
        end = tuple(context[len(context) - n + 1 :])
        after = Counter(gram[-1] for _, gram in occurrences(runs, n) if gram[:-1] == end)
        for word in sorted(sorted(after), key=after.get, reverse=True):
            if n == 1 or after[word] >= min_count:
                expected.setdefault(word, after[word] / after.total())
    model = mt.NgramModel(runs, order, "mle", min_count=min_count)
    assert model.predict(context, 3) == list(expected.items())[:3]


@given(word_lists, orders, methods, contexts)
def test_scores_follow_from_single_predictions(runs, order, method, words):
    model, words = mt.NgramModel(runs, order, method), ["a", "b", *words]
    cases = [(words[:at], words[at]) for at in range(1, len(words))]
    top1, top5 = (np.mean([w in dict(model.predict(c, k)) for c, w in cases]) for k in (1, 5))
    assert model.accuracy([mt.Document("held", " ".join(words))]) == (top1, top5, len(cases))
    chance = math.prod(model.probability(word, context) for context, word in cases)
    expected = chance ** (-1 / len(cases)) if chance else math.inf
    assert model.perplexity([" ".join(words)]) == pytest.approx(expected)


def test_typed_text_is_cleaned_as_the_training_text_was():
    model = mt.NgramModel(["I don't know", "I don't know", "we dance", "a well-known café"])
    assert model.predict("Gone. I DON’T") == model.predict(["i", "do", "not"])
    assert model.predict("we dance.") == model.predict("we\n") == model.predict("")
    typed = ["I don'", "We DA", "a well-", "cafe\u0301"]
    assert [model.complete(text)[0][0] for text in typed] == [
        "don't",
        "dance",
        "well-known",
        "café",
    ]


def test_a_model_that_has_been_used_can_be_pickled():
    model = mt.NgramModel(["one of the best", "one of us"])
    before = model.predict("one of")
    assert pickle.loads(pickle.dumps(model)).predict("one of") == before


def test_a_sentence_opens_as_sentences_did_and_not_as_wrapped_lines():
    model = mt.NgramModel(["She sat by\nthe sea and 2 the\nthe sky. She left! We sat."])
    assert [word for word, _ in model.predict("It was. ", 2)] == ["she", "we"]
    assert model.probability("the", "") < 0.1
    assert model.predict("sat by 2") == model.predict([])
    assert sum(model.distribution("").values()) == pytest.approx(1)


def test_generated_text_is_seeded_and_has_sentences_and_capitals():
    model = mt.NgramModel(["We saw old York today. We saw old York today."] * 50)
    assert model.generate(6, "we saw", temperature=0) == "we saw old York today. We saw old"
    prose = mt.NgramModel(mt.read_corpus(mt.SAMPLE / "prose"))
    assert prose.generate(50, seed=1) == prose.generate(50, seed=1) != prose.generate(50, seed=2)
    cool, hot = (prose.generate(300, temperature=t).split() for t in (0.3, 3))
    assert len(cool) == 300 and len(set(cool)) < len(set(hot))


def test_profanity_goes_in_all_its_forms_and_innocent_words_stay():
    assert (
        mt.sentences("Motherfuckers nofuckingway shitting bitchy dipshit fuckin' sluts bullshitter")
        == []
    )
    innocent = "scunthorpe wristwatch snigger shiitake niggardly swank mother batshead"
    assert mt.sentences(innocent) == [innocent.split()]


def test_only_contractions_that_the_corpus_writes_are_offered():
    model = mt.NgramModel(["I can have it. I can have more. I can’t. I didn't. I did not. I'm in"])
    offered = {text: dict(model.complete(text)) for text in ("I can'", "I didn", "I di", "I'")}
    assert [list(each) for each in offered.values()] == [
        ["can't"], ["didn't"], ["did", "didn't"], ["i'm"]
    ]  # fmt: skip
    both = model.probability("did", "I") * model.probability("not", "I did")
    assert offered["I didn"]["didn't"] == pytest.approx(both / 2)
