"""Model-written answers, made from the handout alone."""

import re
from collections import defaultdict

import numpy as np

WORD = re.compile(r"\S+")


def tally(document):
    words, counts = np.unique(WORD.findall(document), return_counts=True)
    return defaultdict(int, zip(words, counts))


def join_all(live, table, fresh):
    if len(live) == 1:
        return ()
    ids = list(live)
    i, j, gap = nearest([[table[a, b] for b in ids] for a in ids])
    a, b = ids[i], ids[j]
    rest = {x: size for x, size in live.items() if x not in (a, b)}
    for x in rest:
        table[x, fresh] = table[fresh, x] = new_dist(live[a], live[b], table[a, x], table[b, x])
    size = live[a] + live[b]
    return ((a, b, gap, size), *join_all({fresh: size, **rest}, table, fresh + 1))


def term_freqs(text, names):
    return dict(zip(names, map(tally, text)))


def all_terms(text):
    return set(WORD.findall("\n".join(text)))


def inv_doc_freqs(text, terms):
    bags = [all_terms([document]) for document in text]
    return {term: -np.log(np.mean([term in bag for bag in bags])) for term in terms}


def find_tfidf(tf, idf, terms):
    counts = np.array([[bag.get(term, 0) for term in terms] for bag in tf.values()])
    return counts * np.array([idf[term] for term in terms])


def dot_product(a, b):
    return np.einsum("i,i", a, b)


def cosine_sim(a, b):
    return dot_product(a / np.linalg.norm(a), b / np.linalg.norm(b))


def dist_matrix(vecs):
    units = vecs / np.linalg.norm(vecs, axis=1, keepdims=True)
    return 1 - units @ units.T


def nearest(matrix):
    table = np.array(matrix, float)
    rows, columns = np.tril_indices(len(table), -1)
    gaps = table[rows, columns]
    last = np.flatnonzero(gaps == gaps.min())[-1]
    return [rows[last], columns[last], gaps[last]]


def new_dist(a_size, b_size, d_a_x, d_b_x):
    return np.average([d_a_x, d_b_x], weights=[a_size, b_size])


def upgma(m):
    table = defaultdict(float, np.ndenumerate(np.array(m, float)))
    return np.array(join_all(dict.fromkeys(range(len(m)), 1), table, len(m)))
