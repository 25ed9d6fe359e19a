"""Who wrote it, by letter pairs and PCA? `python authorship.py [CORPUS [FILE]]`

With a CORPUS and no FILE, the corpus's last text is the questioned one.
"""

import sys

import minitext as mt

paths = sys.argv[1:] or [str(mt.SAMPLE / "prose"), str(mt.SAMPLE / "unsigned.txt")]
corpus, questioned = mt.read_corpus(paths[0]), mt.read_corpus(paths[-1])[-1]
known = [book for book in corpus if book.text != questioned.text]

pairs = mt.count_letter_pairs([*known, questioned])
print("Its commonest pairs:", mt.most_common(pairs.take_rows([-1]), 3))
components = mt.pca(mt.relative_frequencies(mt.keep_commonest(pairs, 400)), min(20, len(known)))
print(f"Two axes explain {components.explained[:2].sum():.0%} of the variance.\n")

found = mt.nearest_neighbours(components.points, 3)
for row, distance in zip(found.positions[-1], found.distances[-1], strict=True):
    print(f"{distance**2:.6f}  {known[row].label}")
print(f"\nThe vote for {questioned.title}:", mt.vote(known[r].author for r in found.positions[-1]))
