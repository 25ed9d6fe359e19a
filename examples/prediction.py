"""Explore a corpus's n-grams, and predict from them. `python prediction.py [CORPUS]`"""

import sys

import minitext as mt

documents = mt.read_corpus(sys.argv[1:] or mt.SAMPLE / "prose")
print(mt.corpus_sizes(documents))

lines = mt.text_lines(documents)
training, held_out = mt.hold_out(mt.sample_lines(lines, min(len(lines), 27_000)))
model = mt.NgramModel(training, order=4, method="mle", min_count=4)
print(f"\n{model.ngrams}\n")
for n in (1, 2, 3, 4):
    print(model.ngrams.most_common(n, 3))

print("\nAfter 'of':", *(word for word, _ in model.predict("of")))
accuracy = model.accuracy(held_out)
print(f"On held-out lines: first {accuracy.top1:.1%}, among five {accuracy.top5:.1%}")
