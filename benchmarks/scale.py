"""`python -m benchmarks.scale`: how time and memory grow from a job to ten times that job."""

import minitext as mt

from .measure import in_fresh_process, measure, resident
from .rows import corpus


def novels(tenth):
    return mt.read_corpus(corpus("novel450-en.zip"))[:: 10 if tenth else 1]


def posts(tenth):
    return mt.read_corpus(corpus("hc"), split="lines")[:: 10 if tenth else 1]


JOBS = {
    "Count words, 150 novels": (novels, mt.count_terms),
    "Count letter pairs, 150 novels": (novels, mt.count_letter_pairs),
    "Piper's measures, 150 novels": (novels, mt.rank_conversion),
    "LDA, 20 topics, 150 novels": (
        novels,
        lambda n: mt.lda(mt.lda_counts(mt.topic_passages(n)), 20),
    ),
    "Kneser-Ney 4-grams, 150 novels": (novels, mt.NgramModel),
    "Counts and tf-idf, 42,000 posts": (posts, lambda p: mt.tfidf(mt.count_terms(p))),
    "Three neighbours of each, 42,000 posts": (
        posts,
        lambda p: mt.nearest_neighbours(mt.tfidf(mt.count_terms(p)), 3, "cosine"),
    ),
}


def run(title, tenth):
    read, job = JOBS[title]
    documents = read(tenth)
    _, time, _ = measure(lambda: job(documents), once=True)
    return time, resident("VmHWM")


if __name__ == "__main__":
    print("| Job | A tenth of it | All of it | Peak memory, whole process |\n|---|--:|--:|--:|")
    for title in JOBS:
        (small, _), (large, peak) = (in_fresh_process(run, title, tenth) for tenth in (True, False))
        print(f"| {title} | {small:.2f} s | {large:.2f} s | {peak:,.0f} MB |", flush=True)
