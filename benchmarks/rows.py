"""The library's rows of the benchmark.

A row takes `large` and gives a `Race`: what to time, with the inputs already made. Each side runs
in a fresh process, and `check` then compares our answer with a peer's.
"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

import minitext as mt

from . import peers

ROWS = {}


class Race(NamedTuple):
    """A runner is a function that gets ready, untimed, and returns the function to time."""

    ours: Callable
    peers: dict[str, Callable]
    check: Callable  # (our answer, theirs) -> (whether they agree, a remark)


def row(title):
    return lambda function: ROWS.setdefault(title, function)


def ready(function, *arguments, **keywords):
    return lambda: partial(function, *arguments, **keywords)


def corpus(name, large=True):
    return Path(os.environ["MINITEXT_CORPORA"], name) if large else mt.SAMPLE / "prose"


def texts(large, name="books"):
    return [document.text for document in mt.read_corpus(corpus(name, large))]


def passages(how_many, large):
    """500-word passages from every third book, or the sample's 125 paragraphs."""
    if not large:
        return [piece.text for piece in mt.split_documents(texts(False), "paragraphs")]
    pieces = mt.split_documents(texts(True)[::3], "words:500")
    return [pieces[n].text for n in np.linspace(0, len(pieces) - 1, how_many).astype(int)]


def cosine(documents):
    return mt.cosine_distances(mt.tfidf(mt.count_terms(documents)))


def equal(ours, theirs):
    return ours == theirs, ""


def correlated(ours, theirs):
    """The tokenizers differ on one-letter words and apostrophes, so the answers differ a little."""
    correlation = np.corrcoef(ours, theirs)[0, 1]
    return correlation > 0.9, f"r = {correlation:.3f}"


def count_words(large, shelf):
    def check(ours, theirs):
        totals = dict(zip(theirs[1], np.asarray(theirs[0].sum(axis=0)).ravel(), strict=True))
        shared = [(n, totals[word]) for word, n in mt.most_common(ours, 1000) if word in totals]
        return correlated(*np.log(shared).T)

    books = texts(large, shelf)
    return Race(ready(mt.count_terms, books), {"CountVectorizer": ready(peers.count, books)}, check)


row("Count words, 62 books")(partial(count_words, shelf="books"))
row("Count words, German novels")(partial(count_words, shelf="german-novels.zip"))


@row("Count letter pairs, 62 books")
def count_pairs(large):
    books = texts(large)
    rivals = {"CountVectorizer": ready(peers.letter_pairs, books)}
    return Race(
        ready(mt.count_letter_pairs, books), rivals, lambda a, b: (np.array_equal(a, b), "")
    )


def race_to_tree(documents):
    rivals = {"scikit-learn, fastcluster": ready(peers.tree, documents)}
    ours = ready(lambda: mt.upgma(cosine(documents)).linkage)
    return Race(ours, rivals, lambda a, b: correlated(a[:, 2], b[:, 2]))


row("Texts to tree, 4,000 passages")(lambda large: race_to_tree(passages(4000, large)))


def race_upgma(distances):
    import fastcluster
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    condensed = squareform(distances.values)  # each side gets the form that it works on
    rivals = {"SciPy": linkage, "fastcluster": fastcluster.linkage}
    return Race(
        ready(lambda: mt.upgma(distances).linkage),
        {name: ready(function, condensed, "average") for name, function in rivals.items()},
        lambda ours, theirs: (np.allclose(ours, theirs), ""),
    )


row("UPGMA alone, 4,000 passages")(lambda large: race_upgma(cosine(passages(4000, large))))


def race_kmeans(large, restarts):
    from scipy.sparse import csr_matrix

    weights = mt.tfidf(mt.keep_commonest(mt.count_terms(passages(4000, large)), 2000))
    vectors, groups = np.asarray(mt.unit_rows(weights)), 20 if large else 4
    rivals = {
        "scikit-learn": ready(peers.kmeans, vectors, groups, restarts),
        "scikit-learn, sparse": ready(peers.kmeans, csr_matrix(vectors), groups, restarts),
    }
    ours = ready(lambda: mt.kmeans(vectors, groups, restarts).inertia)
    return Race(ours, rivals, lambda a, b: (a <= 1.01 * b, f"inertia {a / b - 1:+.2%}"))


row("k-means, 4,000 x 2,000, k = 20, 10 starts")(partial(race_kmeans, restarts=10))
row("k-means, the same, 1 start")(partial(race_kmeans, restarts=1))


@row("MDS, 1,000 points")
def scaling(large):
    def check(ours, theirs):
        ours, theirs = mt.stress(distances, ours), mt.stress(distances, theirs)
        return ours <= theirs, f"stress {ours:.4f}, theirs {theirs:.4f}"

    distances = cosine(passages(1000, large))
    rivals = {"scikit-learn": ready(peers.mds, np.array(distances))}
    return Race(ready(lambda: mt.mds(distances).points), rivals, check)


def race_attribution(large, method, rivals):
    books = corpus("books", large)

    def ours():
        *known, asked = mt.read_corpus(books)
        return mt.attribute(known, [asked], method)[0].nearest

    def theirs(rival):
        return ready(lambda: rival(*peers.read(books)))

    return Race(ready(ours), {name: theirs(rival) for name, rival in rivals.items()}, equal)


@row("Files to attribution")
def whitened(large):
    rivals = {
        "shrinkage discriminant": lambda *shelf: peers.discriminant(*shelf)[0],
        "linear SVM": lambda *shelf: peers.svm(*shelf)[0],
    }
    return race_attribution(large, "whitened", rivals)


@row("Files to attribution, Delta")
def delta(large):
    return race_attribution(large, "delta", {"scikit-learn": peers.delta})


@row("Files to attribution, letter pairs")
def bigram_pca(large):
    return race_attribution(large, "bigram-pca", {"scikit-learn": peers.bigram_pca})


def posts(large):
    """Lines of about 600,000 words to train on, and others to test on."""
    training, held_out = mt.hold_out(mt.text_lines(texts(large, "hc")))
    return mt.sample_lines(training, 25_000) if large else training, held_out


@row("Fit 1- to 4-grams, 25,000 raw lines")
def race_fit(large):
    lines = posts(large)[0]
    ours = ready(lambda: mt.NgramModel(lines).ngrams.count("one of the"))
    theirs = ready(lambda: peers.fit_ngrams(peers.sentences(lines)).counts[["one", "of"]]["the"])
    return Race(ours, {"nltk.lm": theirs}, lambda a, b: (abs(a - b) <= 0.02 * b, ""))


def race_next_words(large, method, batch=True):
    training, held_out = (mt.sentences("\n".join(lines)) for lines in posts(large))
    contexts = [words[i - 3 : i] for words in held_out for i in range(3, len(words))][:10_000]
    if method == "kneser-ney":  # NLTK takes minutes over a context with many followers
        pairs = mt.count_ngrams(training, 2)
        contexts = [
            c for c in contexts if pairs.count(c[-1:]) < 30 and pairs.count([c[-1], "the"]) > 2
        ][:5]

    def ours():
        model = mt.NgramModel(training, method=method, min_count=1)
        return lambda: model.predict_many(contexts) if batch else list(map(model.predict, contexts))

    def theirs():
        model = peers.fit_ngrams(training, smoothed=method == "kneser-ney")
        singles = [word for word, _ in model.counts.unigrams.most_common(5)]
        guess = (
            partial(peers.next_by_counts, singles=singles)
            if method == "mle"
            else peers.next_by_score
        )
        return lambda: [guess(model, context) for context in contexts]

    def check(ours, theirs):  # ties are broken differently, and NLTK has other discounts
        shared = np.mean([a[0][0] in b for a, b in zip(ours, theirs, strict=True)])
        return shared >= 0.8, f"our first among their five {shared:.0%}"

    return Race(ours, {"nltk.lm": theirs}, check)


row("Five next words, MLE, 10,000 contexts")(partial(race_next_words, method="mle"))
row("Five next words, MLE, one call for each")(partial(race_next_words, method="mle", batch=False))
row("Five next words, Kneser-Ney, 5 contexts")(partial(race_next_words, method="kneser-ney"))


@row("LDA, 20 topics, 4,000 passages")
def topics(large):
    from scipy.sparse import csr_matrix

    def check(ours, theirs):
        ours, theirs = (mt.npmi(counts, words).mean() for words in (ours, theirs))
        return ours > theirs, f"NPMI {ours:.3f}, theirs {theirs:.3f}"

    counts, how_many = mt.lda_counts(passages(4000, large)), 20 if large else 5
    matrix = csr_matrix((counts.values, counts.columns, counts.starts), counts.shape, copy=True)
    documents = [[counts.terms[t] for t in np.repeat(r.indices, r.data)] for r in matrix]
    rivals = {
        "scikit-learn": ready(peers.lda, matrix, counts.terms, how_many),
        "tomotopy": ready(peers.gibbs_lda, documents, how_many),
    }
    return Race(ready(lambda: mt.lda(counts, how_many).top_words()), rivals, check)
