"""Which work turns most at its middle, and where? `python similarity.py [CORPUS]`"""

import sys

import minitext as mt

works = mt.read_corpus(sys.argv[1:] or mt.SAMPLE / "prose")
parts = 20 if sys.argv[1:] else 6  # the sample's pieces are short
ranking = mt.rank_conversion(works, parts)
print(ranking)

top = next(work for work in works if work.name == ranking.works[0].name)
counts = mt.count_terms(mt.split_documents([top], f"parts:{parts}"))
print(f"\nThe words of {top.name}:", mt.most_common(mt.drop_terms(counts, mt.STOP_WORDS), 8))
distances = mt.part_distances(counts)
print(f"\nA map of its parts:\n{mt.mds(distances)}")
print(f"\nTwo groups of its parts:\n{mt.kmeans(distances, 2)}")
