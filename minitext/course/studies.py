"""The texts for the study at the end of each assignment."""

from pathlib import Path

from minitext.core.errors import InputError
from minitext.text.corpus import SAMPLE, read_corpus
from minitext.text.documents import Document


def study_texts(corpus: str | None, least: int = 1, split: str | None = None) -> list[Document]:
    """Read a file, folder or zip; by default the sample's prose, and for "poems" its poems.

    A slip ends the program with one sentence, not with a traceback through a student's right code.
    """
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
