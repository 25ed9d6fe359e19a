"""The classroom sampler on twelve paragraphs, until it collapses. `python topics.py [CORPUS]`"""

import sys

import minitext as mt

paragraphs = mt.read_corpus(sys.argv[1:] or mt.SAMPLE / "prose", split="paragraphs")
sampler = mt.TopicSampler(mt.classroom_counts(paragraphs[:12]), topics=10, seed=0)
for steps in (100, 1_000, 10_000, 100_000):
    topics = sampler.run(steps - sampler.steps)
    print(f"\nAfter {steps:,} steps, topics that still have a word: {(sampler.sizes() > 0).sum()}")
    print(topics.text(8, min_count=2))
