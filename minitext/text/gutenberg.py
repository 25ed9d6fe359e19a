"""Take Project Gutenberg's wrapper off a book: header, credit, closing line and licence."""

from __future__ import annotations

import re

from minitext.core.errors import check_text

_FLAGS = re.IGNORECASE | re.MULTILINE
# Each starts with a star, which is quick to search a whole book for.
_START = re.compile(
    r"\*(?:\*\* ?START OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:(?:(?!\n\r?\n)[^*]){0,300}\*{3}|.*)"  # a long title wraps the marker onto a second line
    r"|END\*? ?THE SMALL PRINT.*"  # the 1990s
    r"|\*\* +SMALL PRINT! FOR __ COMPLETE SHAKESPEARE.*\n.*)",
    _FLAGS,
)
# About 2002, the small print came last, and the header ended so.
_SHORT_HEADER = re.compile(r"tells you about restrictions in how the file may be used\.")
_END = re.compile(
    r"^[ \t]*(?:\*{3} ?END OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"|End of (?:the |this )?(?:Project Gutenberg(?:['’]s| E-?(?:book|text))|E-?text of)"
    r"|\**The Project Gutenberg E-?text of.*\s+\*+This file should be named)",
    _FLAGS,
)
_CREDIT = re.compile(
    r"\s*(?:(?:Produced by|Transcribed from|Special thanks are due|This is the Project Gutenberg"
    r"|Note: Project Gutenberg also has|Images of the original pages"
    r"|(?:We thank the|Nous remercions la) Biblioth"
    r"|(?:This )?(?:Project Gutenberg )?E-?(?:text|book) (?:was )?"
    r"(?:prepared|produced|transcribed|created|scanned))"
    # A credit is a short paragraph of its own. Anything longer may have run into the book.
    r".*(?:\n[^\S\n]*\S.*){0,7}\n[^\S\n]*\n"
    r"|Transcriber['’]s notes?:\s*?\n(?:\s*?\n)?(?: {4,}\S.*\n(?:\r?\n(?= {4,}\S))?){1,30})",
    re.IGNORECASE,
)
_NOTICE = re.compile(r"<<THIS ELECTRONIC VERSION[^>]{0,1000}>>")
_TITLE = re.compile(
    r"^[ \t]*Title:(.*)|Project Gutenberg E-?(?:text|book) of ([^*\n]*)"
    r"|^(.+)\n\s*\n\w+, \d{4} +\[E-?text #",
    _FLAGS,
)

# The wrapper lies within this many characters of each end, so the book need not be searched.
_REACH = 40_000


def strip_gutenberg(text: str) -> str:
    r"""The book alone. A text with no wrapper comes back whole.

    >>> strip_gutenberg("Licence\n*** START OF THE PROJECT GUTENBERG EBOOK 1 ***\n\n"
    ...                 "Produced by volunteers\n\nIt snowed.\n\n"
    ...                 "*** END OF THE PROJECT GUTENBERG EBOOK 1 ***\nLicence")
    'It snowed.'
    """
    check_text(text)
    starts = _starts(text)
    spans = zip(
        [s.end() for s in starts] or [0], [s.start() for s in starts[1:]] + [len(text)], strict=True
    )
    books = []
    for first, last in spans:  # one file may hold several books
        while starts and (credit := _CREDIT.match(text, first, min(last, first + _REACH))):
            first = credit.end()
        end = _END.search(text, max(first, last - _REACH), last)
        if not starts and not end:
            return text
        books.append(_NOTICE.sub("", text[first : end.start() if end else last]).strip())
    return "\n\n\n".join(filter(None, books))


def _starts(text: str) -> list[re.Match[str]]:
    """The marker at the end of each book's header."""
    short_header = _SHORT_HEADER.search(text, 0, _REACH)
    # One that is quoted within a line of the book is no marker.
    marked = [
        m
        for m in _START.finditer(text)
        if not text[text.rfind("\n", 0, m.start()) + 1 : m.start()].strip("* \t")
    ]
    if short_header and not (marked and marked[0].start() < short_header.end() + 1_000):
        return [short_header, *marked]
    return marked


def gutenberg_title(text: str) -> str:
    r"""The title that the header gives, or "" if there is none.

    >>> gutenberg_title("Title: Snow\n*** START OF THE PROJECT GUTENBERG EBOOK 1 ***")
    'Snow'
    """
    check_text(text)
    starts = _starts(text[:_REACH])
    if not starts:
        return ""
    found = _TITLE.findall(text, 0, starts[0].start())
    titles = [each[kind] for kind in range(3) for each in found if each[kind]]
    if titles:
        return str(titles[0]).strip()
    # The number-only form has no header, and opens with the title page.
    return strip_gutenberg(text).partition("\n")[0].strip()[:100]
