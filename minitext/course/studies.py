"""The texts for the study at the end of each assignment, and the showing of its result."""

import io
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from types import FrameType
from typing import Any

from minitext.core.errors import InputError
from minitext.core.printing import Grid
from minitext.studies.prediction import text_lines
from minitext.studies.topics import lda_counts, topic_passages
from minitext.text.corpus import SAMPLE, read_corpus
from minitext.text.documents import Document
from minitext.text.splitting import split_documents
from minitext.text.tokens import tokenize

_PAPER = re.compile(
    r"(?ms)^FEDERALIST\W+No\W+(\d+).*?^((?:HAMILTON|MADISON|JAY)[^\n]*)(.*?)(?=^FEDERALIST|\Z)"
)
_QUIET_SECONDS = 3.0
_watched: set[FrameType] = set()


def study_texts(corpus: str | None, least: int = 1, split: str | None = None) -> list[Document]:
    """Read a file, folder or zip; by default the sample's prose, and for "poems" its poems.

    A slip ends the program with one sentence, not with a traceback through a student's right code.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would write a file in its own code page
        sys.stdout.reconfigure(encoding="utf-8")
    threading.Thread(target=_report_progress, args=[_caller()], daemon=True).start()
    path = Path(corpus) if corpus else SAMPLE / "prose"
    try:
        texts = read_corpus(
            SAMPLE / path if corpus == "poems" and not path.exists() else path, split=split
        )
    except InputError as error:
        raise SystemExit(str(error).partition(", or name")[0]) from None
    if len(texts) < least:
        raise SystemExit(f"this study needs at least {least} texts, and {path} has {len(texts)}")
    return texts


def study_authors(corpus: str | None) -> tuple[list[Document], list[Document]]:
    """The signed texts and the unsigned. One file of the Federalist is cut into its papers."""
    texts = study_texts(corpus) + ([] if corpus else study_texts(str(SAMPLE / "unsigned.txt")))
    if not corpus:
        texts[-1] = replace(texts[-1], author="")
    if len(texts) == 1:
        papers: dict[str, Document] = {}  # No. 70 is printed twice
        for number, signature, body in _PAPER.findall(texts[0].text):
            if " AND " not in signature:
                author = "" if " OR " in signature else signature.strip().title()
                papers.setdefault(number, Document(f"No. {number}", body, author))
        texts = list(papers.values())
    signed = [text for text in texts if text.author]
    if not 2 <= len({text.author for text in signed}) <= len(signed) / 2:
        raise SystemExit(
            "this study needs a folder for each of two authors or more, with two texts each"
        )
    return signed, [text for text in texts if not text.author]


def study_passages(corpus: str | None, words: int = 25_000) -> list[list[str]]:
    """Passages from all over the texts, with only their telling words: about so many in all."""
    passages = topic_passages(study_texts(corpus))
    passages_kept = passages[:: 1 + len(passages) // 400]
    terms = set(lda_counts(passages_kept, drop_names=False).terms)
    texts = [[word for word in tokenize(each.text) if word in terms] for each in passages_kept]
    return [text for text in texts[:: 1 + sum(map(len, texts)) // words] if text]


def study_lines(corpus: str | None, most: int = 30_000) -> list[str]:
    """A book's paragraphs, unwrapped, or the lines of a file that has none."""
    texts = study_texts(corpus)
    pieces = (split_documents([t], "paragraphs") if "\n\n" in t.text else [t] for t in texts)
    lines = text_lines(piece for each in pieces for piece in each)
    if len(lines) < 10:
        raise SystemExit(f"this study needs at least 10 lines or paragraphs, and has {len(lines)}")
    return lines[:: 1 + len(lines) // most]


def show(name: str, draw: Callable[[Any], Any]) -> None:
    """Draw with `minitext.display.plots`: in the notebook, or else into NAME-study.png."""
    if not find_spec("matplotlib"):
        print("\nTo see a picture of this, run: pip install matplotlib")
        return
    from minitext.display import plots

    if "ipykernel" in sys.modules:
        sys.modules["IPython.display"].display(draw(plots))
    else:
        plots.save(draw(plots), f"{name}-study.png")
        print(f"\nThe picture is in {name}-study.png.")


def scoreboard(name: str, title: str, scores: Mapping[str, float]) -> None:
    """Print each method's score, and draw them."""
    from minitext.display.plots.scoreboards import written_score

    print(f"{title}:\n")
    print(Grid(["method", "score"], [(method, written_score(s)) for method, s in scores.items()]))
    show(name, lambda plots: plots.scoreboard(scores, title))


def _caller() -> FrameType:
    """The student's function that asked for the texts."""
    stack = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
    return next(frame for frame in stack if frame.f_globals is not globals())


def _report_progress(study: FrameType) -> None:
    """While a study runs long, say now and then which of the student's functions it is in."""
    if study in _watched:
        return
    _watched.add(study)
    start, pause = time.monotonic(), _QUIET_SECONDS
    while True:
        time.sleep(pause)
        pause = min(2 * pause, 30)
        stacks = (
            [f for f, _ in traceback.walk_stack(top)] for top in sys._current_frames().values()
        )
        stack = next((frames for frames in stacks if study in frames), None)
        if stack is None:
            _watched.discard(study)
            return
        own = (
            f.f_code.co_name for f in stack[: stack.index(study)] if f.f_globals is study.f_globals
        )
        where = " > ".join(reversed(dict.fromkeys(name for name in own if name.isidentifier())))
        print(
            f"[{time.monotonic() - start:.0f} s] in {where or 'study'}", file=sys.stderr, flush=True
        )
