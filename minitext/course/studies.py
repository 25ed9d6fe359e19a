"""The texts for the study at the end of each assignment."""

import io
import sys
import threading
import time
import traceback
from pathlib import Path
from types import FrameType

from minitext.core.errors import InputError
from minitext.text.corpus import SAMPLE, read_corpus
from minitext.text.documents import Document

_QUIET_SECONDS = 3.0
_watched: set[FrameType] = set()


def study_texts(corpus: str | None, least: int = 1, split: str | None = None) -> list[Document]:
    """Read a file, folder or zip; by default the sample's prose, and for "poems" its poems.

    A slip ends the program with one sentence, not with a traceback through a student's right code.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would write a file in its own code page
        sys.stdout.reconfigure(encoding="utf-8")
    threading.Thread(target=_report_progress, args=[sys._getframe(1)], daemon=True).start()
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
