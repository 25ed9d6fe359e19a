"""Words too common to say what a text is about."""

from __future__ import annotations

import re

from minitext.core.errors import InputError
from minitext.core.files import PathLike, read_text
from minitext.core.listings import WordList
from minitext.text.tokens import tokenize

_PRONOUNS = """
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his
    himself she her hers herself it its itself they them their theirs themselves one ones oneself
    who whom whose which what whoever whatever whichever anybody anyone anything everybody everyone
    everything nobody none nothing somebody someone something"""
_DETERMINERS = """
    a an the this that these those each every either neither some any no all both few many much
    more most less least several enough such same other others another own former latter
    two three four five six seven eight nine ten first last next"""
_PREPOSITIONS = """
    about above across after against along amid among amongst around as at before behind below
    beneath beside besides between beyond by despite down during except for from in inside into
    near of off on onto out outside over per since through throughout till to toward towards under
    until up upon with within without"""
_CONJUNCTIONS = """
    and but or nor so yet if unless because although though while whilst whereas whether than
    when whenever where wherever why how however therefore thus hence moreover nevertheless"""
_VERBS = """
    am is are was were be been being have has had having do does did doing done can cannot could
    may might must ought shall should will would become becomes became seem seems seemed"""
_ADVERBS = """
    not yes very too quite rather almost even just only also else again ever never always often
    sometimes once now then here there already still soon perhaps indeed away together somewhere
    anywhere everywhere nowhere otherwise afterwards well"""
_CONTRACTIONS = """
    i'm i've i'll i'd you're you've you'll you'd he's he'll he'd she's she'll she'd it's it'll
    we're we've we'll we'd they're they've they'll they'd that's there's here's what's who's let's
    isn't aren't wasn't weren't ain't haven't hasn't hadn't don't doesn't didn't can't couldn't
    won't wouldn't shan't shouldn't mustn't needn't"""

ENGLISH_STOP_WORDS = WordList(
    " ".join(
        [_PRONOUNS, _DETERMINERS, _PREPOSITIONS, _CONJUNCTIONS, _VERBS, _ADVERBS, _CONTRACTIONS]
    ).split()
)
ARCHAIC_STOP_WORDS = WordList(
    """thou thee thy thine thyself ye art wast wert hast hadst hath dost doth didst canst shall
    shalt wilt tis twas aught nought yea nay unto whence thence hither thither whither wherein
    whereby whereof wherefore thereof therein thereby""".split()
)
STOP_WORDS = WordList(ENGLISH_STOP_WORDS | ARCHAIC_STOP_WORDS)


def read_word_list(path: PathLike, encoding: str = "utf-8") -> frozenset[str]:
    """The words of a file, one a line or several. A line that starts with # is a comment."""
    lines = read_text(path, encoding).splitlines()
    entries = " ".join(line for line in lines if not line.lstrip().startswith("#"))
    words = []
    for entry in re.split(r"[\s,;]+", entries):  # "well-read" must not list "well"
        words += ["-".join(tokenize(entry))] if re.search(r"\w-\w", entry) else tokenize(entry)
    if not words:
        raise InputError(f"the word list {path} holds no words")
    return frozenset(words)
