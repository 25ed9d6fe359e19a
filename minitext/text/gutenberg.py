"""Take Project Gutenberg's wrapper off a book: header, credit, closing line and licence."""

from __future__ import annotations

import re

from minitext.core.errors import check_text

_FLAGS = re.IGNORECASE | re.MULTILINE
_START = re.compile(
    r"^[ \t]*(?:\*{3} ?START OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:(?:(?!\n\r?\n)[^*]){0,300}\*{3}|.*)"  # a long title wraps the marker onto a second line
    r"|\*END\*? ?THE SMALL PRINT.*)",  # the 1990s
    _FLAGS,
)
_END = re.compile(
    r"^[ \t]*(?:\*{3} ?END OF (?:THE|THIS) (?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"|End of (?:the |this )?Project Gutenberg(?:['’]s| E-?(?:book|text)))",
    _FLAGS,
)
_CREDIT = re.compile(
    r"\s*(?:Produced by|Transcribed from|Special thanks are due|This is the Project Gutenberg"
    r"|(?:This )?(?:Project Gutenberg )?E-?(?:text|book) (?:was )?"
    r"(?:prepared|produced|transcribed|created|scanned))"
    # A credit is a short paragraph of its own. Anything longer may have run into the book.
    r".*(?:\n[^\S\n]*\S.*){0,4}\n[^\S\n]*\n",
    re.IGNORECASE,
)
_TITLE = re.compile(r"^[ \t]*Title:(.*)|Project Gutenberg E-?(?:text|book) of ([^*\n]*)", _FLAGS)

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
    start = _START.search(text, 0, _REACH)
    first = start.end() if start else 0
    if start and (credit := _CREDIT.match(text, first, first + _REACH)):
        first = credit.end()
    end = _END.search(text, max(first, len(text) - _REACH))
    if not start and not end:
        return text
    return text[first : end.start() if end else None].strip()


def gutenberg_title(text: str) -> str:
    r"""The title that the header gives, or "" if there is none.

    >>> gutenberg_title("Title: Snow\n*** START OF THE PROJECT GUTENBERG EBOOK 1 ***")
    'Snow'
    """
    check_text(text)
    start = _START.search(text, 0, _REACH)
    if not start:
        return ""
    found = _TITLE.findall(text, 0, start.start())
    titles = [field for field, _ in found if field] + [banner for _, banner in found]
    if titles:
        return str(titles[0]).strip()
    # The number-only form has no header, and opens with the title page.
    return strip_gutenberg(text).partition("\n")[0].strip()[:100]
