"""The same work in scikit-learn, SciPy, NLTK and the rest, each at its best ordinary settings.

Nothing here imports minitext, so `python -m benchmarks.peers JOB PATH...` is a fair rival to a
minitext command. Each function imports only what it needs, for the same reason.
"""

import json
import re
import sys
import zipfile
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np


def read(path):
    """Authors and texts, between Gutenberg's markers if there are any."""
    path = Path(path)
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            names = sorted(name for name in archive.namelist() if name.endswith(".txt"))
            return names, [archive.read(name).decode() for name in names]
    files = sorted(path.rglob("*.txt")) if path.is_dir() else [path]
    texts = [file.read_text(encoding="utf-8-sig") for file in files]
    for number, text in enumerate(texts):
        if (start := text.find("START OF TH")) >= 0:
            texts[number] = text[start : text.rfind("END OF TH")]
    authors = [f.stem.partition("_")[0] if "_" in f.stem else f.parent.name for f in files]
    return authors, texts


def passages(texts, size):
    split = (text.split() for text in texts)
    return [" ".join(words[i : i + size]) for words in split for i in range(0, len(words), size)]


def count(texts, **settings):
    from sklearn.feature_extraction.text import CountVectorizer

    vectorizer = CountVectorizer(**settings)
    return vectorizer.fit_transform(texts), vectorizer.get_feature_names_out()


def letter_pairs(texts):
    letters = "abcdefghijklmnopqrstuvwxyz"
    pairs = [first + second for first in letters for second in letters]
    return count(texts, analyzer="char", ngram_range=(2, 2), vocabulary=pairs)[0].toarray()


def tfidf(texts):
    from sklearn.preprocessing import normalize

    counts = count(texts)[0].astype(float)
    counts.data *= np.log(len(texts) / np.bincount(counts.indices))[counts.indices]
    return normalize(counts, copy=False)


def distances(texts):
    from sklearn.metrics.pairwise import cosine_distances

    return cosine_distances(tfidf(texts))


def tree(texts):
    import fastcluster
    from scipy.spatial.distance import squareform

    condensed = squareform(distances(texts), checks=False)
    return fastcluster.linkage(condensed, "average", preserve_input=False)


def kmeans(vectors, groups, restarts=10):
    from sklearn.cluster import KMeans

    return KMeans(groups, n_init=restarts, random_state=0).fit(vectors).inertia_


def mds(matrix):
    from sklearn.manifold import MDS

    return MDS(metric="precomputed", init="classical_mds", n_init=1).fit_transform(matrix)


def delta(authors, texts):
    """Who wrote the last text, by Cosine Delta."""
    from sklearn.metrics.pairwise import cosine_distances
    from sklearn.preprocessing import StandardScaler, normalize

    counts = count(texts)[0]
    commonest = np.argsort(-np.asarray(counts[:-1].sum(axis=0)).ravel())[:1000]
    shares = normalize(counts, "l1")[:, commonest].toarray()
    scores = StandardScaler().fit(shares[:-1]).transform(shares)
    names = sorted(set(authors[:-1]))
    means = [scores[:-1][np.array(authors[:-1]) == name].mean(axis=0) for name in names]
    return names[cosine_distances(scores[-1:], means).argmin()]


def passage_roots(texts, asked):
    """The features that whitening uses, each passage's text, and the passages to learn from."""
    from sklearn.preprocessing import normalize

    parts = [passages([text], 1000) for text in texts]
    counts = count([part for each in parts for part in each])[0]
    text_of = np.repeat(np.arange(len(texts)), [len(each) for each in parts])
    known = np.flatnonzero(text_of < len(texts) - asked)
    commonest = np.argsort(-np.asarray(counts[known].sum(axis=0)).ravel())[:1500]
    roots = normalize(counts, "l1")[:, commonest].sqrt()
    of_each = np.split(known, np.flatnonzero(np.diff(text_of[known])) + 1)
    rows = np.concatenate(
        [at[np.linspace(0, len(at) - 1, min(40, len(at))).astype(int)] for at in of_each]
    )
    return roots, text_of, rows


def style_tree(texts):
    from scipy.cluster.hierarchy import linkage
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    roots, text_of, rows = passage_roots(texts, 0)
    features = roots[rows].toarray()
    fitted = LinearDiscriminantAnalysis("eigen", 0.5).fit(features, text_of[rows])
    return linkage(
        fitted.transform(fitted.means_ - fitted.means_.mean(axis=0)), "average", "cosine"
    )


def draw_tree(merges, names, path):
    from matplotlib.figure import Figure
    from scipy.cluster.hierarchy import dendrogram

    figure = Figure((8, 1 + len(names) / 6))
    dendrogram(merges, labels=names, orientation="left", ax=figure.subplots())
    figure.savefig(path, dpi=150)


def keywords(texts, is_member):
    from sklearn.feature_selection import chi2

    counts, terms = count(texts)
    return [terms[at] for at in np.argsort(-chi2(counts, is_member)[0])[:20]]


def by_passages(classifier, authors, texts, asked=1):
    """Who wrote each of the last texts."""
    from sklearn.preprocessing import StandardScaler

    roots, text_of, rows = passage_roots(texts, asked)
    scaler = StandardScaler()
    classifier.fit(scaler.fit_transform(roots[rows].toarray()), np.array(authors)[text_of[rows]])
    means = [roots[text_of == n].toarray().mean(axis=0) for n in range(len(texts))[-asked:]]
    return classifier.predict(scaler.transform(means)).tolist()


def discriminant(authors, texts, asked=1):
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    return by_passages(LinearDiscriminantAnalysis("lsqr", "auto"), authors, texts, asked)


def svm(authors, texts, asked=1):
    from sklearn.svm import LinearSVC

    return by_passages(LinearSVC(C=0.01, dual=True), authors, texts, asked)


def bigram_pca(authors, texts):
    """Who wrote the last text, by letter pairs."""
    from sklearn.decomposition import PCA
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.preprocessing import normalize

    pairs = letter_pairs(texts)
    shares = normalize(pairs[:, np.argsort(-pairs.sum(axis=0))[:400]], "l1")
    points = PCA(min(20, len(texts) - 1)).fit_transform(shares)
    return str(KNeighborsClassifier(3).fit(points[:-1], authors[:-1]).predict(points[-1:])[0])


def conversion(texts, parts, stop_words="english"):
    """Each text's cross-half and in-half distance, by the class notebook's steps."""
    from sklearn.metrics import pairwise_distances
    from sklearn.preprocessing import normalize

    measures, half = [], parts // 2
    for text in texts:
        size = len(text) // parts
        pieces = [text[i * size : (i + 1) * size] for i in range(parts)]
        matrix = pairwise_distances(
            normalize(count(pieces, stop_words=stop_words, min_df=0.6)[0], "l1")
        )
        within = abs(matrix[:half, :half].sum() - matrix[half:, half:].sum()) / half / (half - 1)
        measures.append((matrix[:half, half:].mean(), within))
    return measures


def sentences(lines):
    """Far less cleaning than minitext does, which is to the peer's advantage."""
    pieces = re.split(r"[.!?\n]", "\n".join(lines).lower())
    return [words for piece in pieces if (words := re.findall(r"[a-z']+", piece))]


def fit_ngrams(tokens, smoothed=False):
    from nltk.lm import MLE, KneserNeyInterpolated
    from nltk.util import everygrams

    model = (KneserNeyInterpolated if smoothed else MLE)(4)
    model.fit((everygrams(words, max_len=4) for words in tokens), (w for s in tokens for w in s))
    return model


def next_by_counts(model, context, singles):
    """Back off through the model's own tables. `singles` is its five commonest words."""
    found = {}
    for start in range(len(context)):
        table = model.context_counts(tuple(context[start:]))
        for word, _ in table.most_common(5):
            found.setdefault(word, table.freq(word))
        if len(found) >= 5:
            break
    return [*dict.fromkeys([*found, *singles])][:5]


def top_five_accuracy(lines):
    """On every tenth line. Each different context is looked up once."""
    model = fit_ngrams(sentences(line for at, line in enumerate(lines, 1) if at % 10))
    singles = [word for word, _ in model.counts.unigrams.most_common(5)]
    guess = cache(lambda *context: next_by_counts(model, context, singles))
    tests = sentences(lines[9::10])
    hits = [s[at] in guess(*s[max(0, at - 3) : at]) for s in tests for at in range(1, len(s))]
    return sum(hits) / len(hits)


def next_by_score(model, context):
    """Score only the words that have followed the last one, and not the whole vocabulary."""
    candidates = list(model.context_counts(tuple(context[-1:])))
    scores = Counter({word: model.score(word, context) for word in candidates})
    return [word for word, _ in scores.most_common(5)]


def lda(counts, terms, topics):
    from sklearn.decomposition import LatentDirichletAllocation

    model = LatentDirichletAllocation(topics, random_state=0, n_jobs=-1 if counts.nnz > 1e5 else 1)
    return [[terms[t] for t in np.argsort(-row)[:10]] for row in model.fit(counts).components_]


def gibbs_lda(documents, topics):
    import tomotopy

    model = tomotopy.LDAModel(k=topics, seed=0)
    for words in documents:
        model.add_doc(words)
    model.train(500, workers=0)
    return [[word for word, _ in model.get_topic_words(k)] for k in range(topics)]


def command(job, path, argument=None):
    """A whole job, from files to a printed result."""
    authors, texts = read(path)
    if job == "discriminant":
        [asked] = read(argument)[1]
        known = [
            (author, text) for author, text in zip(authors, texts, strict=True) if text != asked
        ]
        return discriminant(*map(list, zip(*known, ("", asked), strict=True)))
    if job == "tree":
        return tree(passages(texts, int(argument)) if argument else texts)[:, 2].tolist()
    if job == "style_tree":
        return style_tree(texts)[:, 2].tolist()
    if job == "dendrogram":
        return draw_tree(style_tree(texts), authors, argument)
    if job == "keywords":
        return keywords(texts, [argument in author for author in authors])
    if job == "concordance":
        from nltk import ConcordanceIndex

        index = ConcordanceIndex(re.findall(r"\w+", " ".join(texts)), key=str.lower)
        return [line.line for line in index.find_concordance(argument)]
    if job == "kmeans":
        return kmeans(tfidf(passages(texts, int(argument))), 20)
    if job == "mds":
        return mds(distances(passages(texts, int(argument)))).tolist()
    if job == "conversion":
        return conversion(texts, int(argument))
    if job == "lda":
        pieces = passages(texts, int(argument))
        return lda(
            *count(pieces, stop_words="english", min_df=2 + 3 * (len(pieces) > 500), max_df=0.5), 20
        )
    if job == "evaluate":
        return top_five_accuracy([line for text in texts for line in text.split("\n") if line])
    model = fit_ngrams(sentences(texts))
    if job == "generate":
        return model.generate(1000, random_seed=0)
    return next_by_counts(model, argument.split(), [])


if __name__ == "__main__":
    print(json.dumps(command(*sys.argv[1:])))
