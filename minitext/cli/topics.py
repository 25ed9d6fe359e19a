"""Find the topics of some texts. Unless --split says otherwise, LDA cuts long texts into
passages, and the classroom sampler reads paragraphs."""

import textwrap
from argparse import ArgumentParser, Namespace
from typing import Any

from minitext.cli import options
from minitext.core.errors import InputError
from minitext.core.names import caption, captions
from minitext.core.printing import Grid, opening, printable
from minitext.core.tables import Table
from minitext.studies import topics as study
from minitext.topics.lda import lda
from minitext.topics.sampler import TopicSampler
from minitext.vectors.term_frequencies import count_terms


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--topics", type=int, default=10, metavar="K", help="how many (default: 10)")
    add("--method", choices=("lda", "classroom"), default="lda", help="(default: lda)")
    add("--words", type=int, default=10, metavar="N", help="shown for each topic (default: 10)")
    add("--min-count", type=int, default=1, metavar="N", help="hide words used fewer times")
    add("--background", type=int, metavar="N", help="lda: topics for general vocabulary")
    add("--keep-names", action="store_const", const=False, dest="drop_names", help="even in novels")
    add("--drop-names", action="store_const", const=True, help="even in posts and news")
    add("--passages", type=int, default=0, metavar="N", help="print so many behind each topic")
    add(
        "--apply", nargs="+", metavar="FILE", help="lda: give the topics' shares of these new texts"
    )
    add("--steps", type=int, metavar="N", help="classroom: improvements (default: 1000)")
    options.add_stop_words(parser, "for lda, english, archaic and titles; for classroom, none")
    options.add_shared(parser, ("mixtures", "cloud", "collapse"))


def run(arguments: Namespace) -> None:
    options.only_with(arguments, "lda", "background", "apply", "drop_names")
    options.only_with(arguments, "classroom", "steps")
    history = None
    new_texts = options.read_others(arguments, arguments.apply) if arguments.apply else []
    if arguments.method == "lda":
        if arguments.picture == "collapse":
            raise InputError("only --method classroom has a collapse to draw")
        documents = options.read(arguments)
        documents = documents if arguments.split else study.topic_passages(documents)
        stop_words = options.stop_words(arguments, study.LDA_STOP_WORDS)
        counts = study.lda_counts(documents, stop_words, drop_names=arguments.drop_names)
        topics = lda(counts, arguments.topics, arguments.seed, arguments.background)
    else:
        documents = options.read(arguments, split="paragraphs")
        counts = study.classroom_counts(documents, options.stop_words(arguments))
        sampler = TopicSampler(counts, arguments.topics, arguments.seed)
        topics = sampler.run(1000 if arguments.steps is None else arguments.steps)
        history = sampler.history
    words = topics.top_words(arguments.words, arguments.min_count)
    # With one work, its passages are the things to compare.
    by_work = study.mixtures_by_work(topics, documents)
    mixtures = by_work if len(by_work) > 1 else topics.mixtures

    if arguments.plot:
        from minitext.display import plots

        if history and arguments.picture in (None, "collapse"):
            figure = plots.sampler_collapse(history)
        elif arguments.picture == "cloud":
            figure = plots.topic_clouds(topics, seed=arguments.seed)
        else:
            figure = plots.topics_by_document(mixtures, words, background=topics.background)
        plots.save(figure, arguments.plot)

    text_of = {document.name: document.text for document in documents}
    listed: list[dict[str, Any]] = [
        {
            "name": letter,
            "words": top,
            "weights": [uses[topics.words.column_of(word)] / uses.sum() for word in top],
            "background": letter in topics.background,
            "passages": [
                {"name": name, "text": opening(text_of[name], 4_000)}
                for name in topics.passages(letter, arguments.passages or 3)
            ],
        }
        for letter, top, uses in zip(topics.words.names, words, topics.words, strict=True)
    ]
    coherence = topics.coherence()
    result = {"topics": listed, "documents": _as_json(mixtures), "coherence": coherence}
    shown = [topics.text(arguments.words, arguments.min_count)]
    shown.append(f"Coherence (NPMI) {coherence:.3f}, over {len(counts):,} documents.")
    shown += map(_passages, listed if arguments.passages else [])
    if new_texts:
        mixtures = topics.mixtures_of(count_terms(new_texts))
        result["applied"] = _as_json(mixtures)
        rows = ([name, *row] for name, row in zip(captions(mixtures.names), mixtures, strict=True))
        shown.append(Grid(["new text", *mixtures.terms], rows).text())
    header = ["name", *(" ".join([f"{t['name']}:", *t["words"][:3]]) for t in listed)]
    table = ([name, *row] for name, row in zip(mixtures.names, mixtures.tolist(), strict=True))
    options.output(arguments, "\n\n".join(shown), result, header, table)


def _as_json(mixtures: Table) -> list[dict[str, Any]]:
    return [{"name": n, "mixture": m} for n, m in zip(mixtures.names, mixtures, strict=True)]


def _passages(topic: dict[str, Any]) -> str:
    quoted = (
        f"{caption(each['name'])}: {opening(each['text'], 400)}" for each in topic["passages"]
    )
    lines = (
        textwrap.fill(printable(q), 100, initial_indent="  ", subsequent_indent="    ")
        for q in quoted
    )
    return "\n".join([f"{topic['name']}: {' '.join(topic['words'][:5])}", *lines])
