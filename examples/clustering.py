"""Which documents belong together, by tf and by tf-idf? `python clustering.py [CORPUS]`"""

import sys

import minitext as mt

for corpus in sys.argv[1:] or [str(mt.SAMPLE / "poems"), str(mt.SAMPLE / "prose")]:
    documents = mt.read_corpus(corpus)
    counts = mt.count_terms(documents)
    for weighting, vectors in (("tf", counts), ("tf-idf", mt.tfidf(counts))):
        print(f"\n{len(documents)} documents, by {weighting}")
        tree = mt.upgma(mt.cosine_distances(vectors))
        print(tree.text([document.label for document in documents]))
