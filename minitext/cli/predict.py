"""Learn from lines of text, and suggest the next word. No n-gram spans two lines, so give
--split paragraphs for books whose lines are wrapped. With no task, describe the n-grams."""

import math
import textwrap
import threading
import webbrowser
import zlib
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from typing import Any

from minitext.cli import options
from minitext.core.errors import InputError
from minitext.core.printing import printable
from minitext.ngrams.model import METHODS, NgramModel
from minitext.studies.prediction import corpus_sizes, hold_out, sample_lines, text_lines
from minitext.text.cleaning import PROFANITY
from minitext.text.stopwords import read_word_list


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--text", help="suggest five words to follow this")
    add("--complete", action="store_true", help="take the last word of --text as half typed")
    add("--generate", type=int, metavar="N", help="write N words, after --text if there is one")
    add("--temperature", type=float, metavar="T", help="below 1 plays safe (default: 1)")
    add("--evaluate", action="store_true", help="hold out every tenth line, and score on those")
    add("--serve", action="store_true", help="open a page where suggestions follow the typing")
    add("--port", type=int, metavar="N", help="of the page (default: the same each time)")
    add("--no-browser", action="store_true", help="only print the page's address")
    add("--method", choices=METHODS, default="kneser-ney", help="(default: kneser-ney)")
    add("--order", type=int, default=4, metavar="N", help="the longest n-grams (default: 4)")
    add("--min-count", type=int, metavar="N", help="mle: prune rarer n-grams (default: 4)")
    add("--sample", type=int, metavar="N", help="use only N lines, chosen at random")
    add("--profanity", metavar="FILE", help="the words to remove, or none (default: a short list)")
    add("--keep-contractions", action="store_true", help='leave "don\'t" as one word')
    options.add_shared(parser, ("bars", "ranks", "cloud"))


def run(arguments: Namespace) -> None:
    options.only_with(arguments, "mle", "min_count")
    if not 0 <= (arguments.port or 0) < 2**16:
        raise InputError(f"there is no port {arguments.port}")
    if arguments.complete and arguments.text is None:
        raise InputError("--complete needs --text")
    if arguments.complete and arguments.generate is not None:
        raise InputError("--generate goes on from whole words, so it takes no --complete")
    if arguments.temperature is not None and arguments.generate is None:
        raise InputError("--temperature needs --generate")
    profanity = frozenset[str]() if arguments.profanity == "none" else PROFANITY
    if arguments.profanity not in (None, "none"):
        profanity = read_word_list(arguments.profanity)
    documents = options.read(arguments)
    lines = text_lines(documents)
    if arguments.sample is not None:
        lines = sample_lines(lines, arguments.sample, arguments.seed)
    lines, held_out = hold_out(lines) if arguments.evaluate else (lines, [])
    settings = options.given(arguments, "order", "method", "min_count")
    model = NgramModel(
        lines, profanity=profanity, expand=not arguments.keep_contractions, **settings
    )

    result: dict[str, Any] = {}
    shown = []
    if arguments.generate is not None:
        luck = options.given(arguments, "temperature", "seed")
        result["text"] = model.generate(arguments.generate, arguments.text or "", **luck)
        shown.append(textwrap.fill(printable(result["text"]), 100))
    elif arguments.text is not None:
        found = (model.complete if arguments.complete else model.predict)(arguments.text)
        result["predictions"] = [{"word": word, "probability": p} for word, p in found]
        shown.append(str(found))
    if held_out:
        accuracy, perplexity = model.accuracy(held_out), model.perplexity(held_out)
        result |= accuracy._asdict() | {"perplexity": perplexity if perplexity < math.inf else None}
        shown.append(
            f"Of {accuracy.positions:,} held-out words, {accuracy.top1:.1%} were the first "
            f"suggestion and {accuracy.top5:.1%} among the five. Perplexity: {perplexity:,.0f}."
        )
    if not shown and not arguments.serve:
        keys = ("n", "different", "occurrences", "per_word")
        result["ngrams"] = [dict(zip(keys, row, strict=True)) for row in model.ngrams.summary()]
        shown += [str(corpus_sizes(documents)), str(model.ngrams)]
    if arguments.plot:
        _plot(model, arguments)
    if result:
        records = result.get("predictions") or result.get("ngrams") or [result]
        rows = (list(record.values()) for record in records)
        options.output(arguments, "\n\n".join(shown), result, list(records[0]), rows)
    if arguments.serve:
        _serve(model, arguments)


def _plot(model: NgramModel, arguments: Namespace) -> None:
    from minitext.display import plots

    if arguments.picture == "cloud":
        figure = plots.word_cloud(model.ngrams.most_common(1, 150), seed=arguments.seed)
    elif arguments.picture == "ranks":
        figure = plots.rank_frequency(model.ngrams)
    else:
        figure = plots.ngram_bars(model.ngrams)
    plots.save(figure, arguments.plot)


def _serve(model: NgramModel, arguments: Namespace) -> None:
    from minitext.display.page import PredictionServer

    # The same corpus gets the same port, so that an open page outlives a restart.
    usual = 20_000 + zlib.crc32(ascii(arguments.paths).encode()) % 10_000
    for port in [usual, usual + 1, 0] if arguments.port is None else [arguments.port]:
        try:
            server = PredictionServer(model, port)
            break
        except OSError as error:
            cause = error.strerror
    else:
        raise InputError(f"cannot use port {port}: {cause}")
    with server, suppress(KeyboardInterrupt):
        print(f"Serving {server.url} until you press Ctrl-C.", flush=True)
        if not arguments.no_browser:  # a browser in the terminal would not return until it quits
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
