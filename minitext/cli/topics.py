"""Find the topics of some texts. Unless --split says otherwise, LDA cuts long texts into
passages, and the classroom sampler reads paragraphs."""

from argparse import ArgumentParser, Namespace

from minitext.cli import options
from minitext.core.errors import InputError
from minitext.studies import topics as study
from minitext.topics.lda import lda
from minitext.topics.sampler import TopicSampler
from minitext.vectors.term_frequencies import most_common


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--topics", type=int, default=10, metavar="K", help="how many (default: 10)")
    add("--method", choices=("lda", "classroom"), default="lda", help="(default: lda)")
    add("--words", type=int, default=10, metavar="N", help="shown for each topic (default: 10)")
    add("--min-count", type=int, default=1, metavar="N", help="hide words used fewer times")
    add("--background", type=int, metavar="N", help="lda: topics for general vocabulary")
    add("--steps", type=int, metavar="N", help="classroom: improvements (default: 1000)")
    options.add_stop_words(parser, "for lda, english, archaic and titles; for classroom, none")
    options.add_shared(parser, ("mixtures", "cloud", "collapse"))


def run(arguments: Namespace) -> None:
    options.only_with(arguments, "lda", "background")
    options.only_with(arguments, "classroom", "steps")
    history = None
    if arguments.method == "lda":
        if arguments.picture == "collapse":
            raise InputError("only --method classroom has a collapse to draw")
        documents = options.read(arguments)
        documents = documents if arguments.split else study.topic_passages(documents)
        counts = study.lda_counts(documents, options.stop_words(arguments, study.LDA_STOP_WORDS))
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
            figure = plots.word_cloud(most_common(counts, 150), seed=arguments.seed)
        else:
            figure = plots.topics_by_document(mixtures, words)
        plots.save(figure, arguments.plot)

    if arguments.json:
        listed = [{"name": n, "words": w} for n, w in zip(topics.words.names, words, strict=True)]
        mixed = [{"name": n, "mixture": m} for n, m in zip(mixtures.names, mixtures, strict=True)]
        options.print_json({"topics": listed, "documents": mixed, "coherence": topics.coherence()})
    else:
        print(topics.text(arguments.words, arguments.min_count))
        print(f"\nCoherence (NPMI) {topics.coherence():.3f}, over {len(counts):,} documents.")
