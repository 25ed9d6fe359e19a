"""The counts are in lower case. To write a word, look at how the corpus writes it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from minitext.ngrams.counts import Ngrams

# A word that does not start with a to z, and follows a word, a comma or a title such as "Mr.".
_WITHIN_SENTENCE = re.compile(
    r" (?=[^\W\d_a-z])(?:(?<=[\w,;] )|(?<=[MD]r\. |Ms\. |St\. )|(?<=Mrs\. ))(\w+(?:['-]\w+)*)"
)


def usual_capitals(texts: Iterable[str], ngrams: Ngrams) -> dict[str, str]:
    """The words that mostly have a capital even within a sentence, and their commonest form.

    >>> from minitext import count_ngrams
    >>> texts = ["The ship of Mr. McKay. The end of York"]
    >>> usual_capitals(texts, count_ngrams(texts))
    {'mr': 'Mr', 'mckay': 'McKay', 'york': 'York'}
    """
    forms = Counter(_WITHIN_SENTENCE.findall("\n".join(texts).replace("’", "'")))
    times = (ngrams.levels[0].counts - ngrams.openings).tolist()
    within = dict(zip(ngrams.words, times, strict=True))
    capitals: dict[str, str] = {}
    for form, count in forms.most_common():
        if form != form.lower() and count > 0.4 * within.get(form.lower(), 0):
            capitals.setdefault(form.lower(), form)
    return capitals
