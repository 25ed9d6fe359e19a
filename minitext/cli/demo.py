"""All five studies on the bundled sample, which is model-written and needs no network."""

from argparse import ArgumentParser, Namespace

import minitext as mt
from minitext.core.printing import Grid


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(arguments: Namespace) -> None:
    prose, unsigned = (
        mt.read_corpus(mt.SAMPLE / "prose"),
        mt.read_corpus(mt.SAMPLE / "unsigned.txt"),
    )
    words = mt.count_terms(prose).values.sum()
    print(f"{len(prose)} model-written pieces, {words:,} words, in three voices.")
    print(f"Read them in {mt.SAMPLE}")

    _heading("1. Which belong together? UPGMA on tf-idf", "cluster")
    print(mt.upgma(mt.cosine_distances(mt.tfidf(mt.count_terms(prose)))))

    _heading("2. Which changes most at its middle? Piper's measures", "conversion --parts 6")
    ranking = mt.rank_conversion(prose, parts=6)
    print(type(ranking)(ranking.works[:3]))

    _heading("3. Who wrote the unsigned piece?", "attribute")
    [by_words], [by_pairs] = (mt.attribute(prose, unsigned, m) for m in ("whitened", "bigram-pca"))
    assert by_words.verdict
    clues = ", ".join(clue.word for clue in by_words.verdict.clues[:6])
    print(f"Common words: {by_words.author}, ahead of {by_words.verdict.runner_up}, by: {clues}")
    nearest = ", ".join(neighbour.name for neighbour in by_pairs.neighbours)
    print(f"Letter pairs: {by_pairs.author}, nearest: {nearest}")

    _heading("4. What are they about? LDA", "topics --topics 5")
    print(mt.lda(mt.lda_counts(mt.topic_passages(prose)), 5).text(8))

    _heading("5. What comes next? Kneser-Ney 4-grams", "predict --text TEXT")
    model = mt.NgramModel(prose)
    rows = [
        (text, ", ".join(f"{word} {chance:.0%}" for word, chance in model.predict(text)))
        for text in ("I did", "at the top of the", "it may be")
    ]
    print(Grid(["after", "suggestions"], rows))


def _heading(question: str, command: str) -> None:
    print(f"\n{question}  (minitext {command})\n")
