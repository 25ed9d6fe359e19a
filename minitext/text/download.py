"""Books from a mirror of Project Gutenberg, whose main site does not allow programs."""

from __future__ import annotations

import http.client
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from pathlib import Path

from minitext.core.errors import InputError
from minitext.core.files import write_whole

MIRROR = "https://gutenberg.pglaf.org"
PAUSE_SECONDS = 2  # between downloads, as Project Gutenberg asks
MAX_BOOK_BYTES = 100_000_000

# Each set maps a folder to the numbers of its books.
SETS: dict[str, dict[str, tuple[int, ...]]] = {
    "authors": {
        "Austen": (105, 121, 141, 158, 161, 946, 1342),
        "CBronte": (1028, 1260, 9182, 30486),
        "Dickens": (46, 98, 580, 730, 766, 786, 963, 967, 1023, 1400),
        "Doyle": (108, 126, 139, 244, 834, 903, 1661, 2097, 2852, 3289),
        "EBronte": (768,),
        "Hardy": (107, 110, 122, 143, 153, 224, 482, 3044, 3056, 3146),
        "Kipling": (236, 556, 557, 1858, 1937, 2226, 2381, 2781, 2876, 8147),
        "Wells": (35, 36, 159, 718, 775, 780, 1013, 1059, 5230, 7308),
    },
    "conversion": {  # the Confessions, and the English novels of Piper's Table 1
        "Augustine": (3296,),
        "Edgeworth": (1424,),
        "Fitzgerald": (805,),
        "Freeman": (17428,),
        "London": (910,),
        "Peacock": (9909, 12803),
        "Wells": (35,),
    },
    "alice": {"": (11,)},
    "federalist": {"": (18,)},
}


def fetch_books(
    books: Mapping[Path, int], mirror: str = MIRROR
) -> Iterator[tuple[Path, str | InputError]]:
    """Download each numbered book to its path. Yields what became of each, failures included."""
    if not mirror.startswith(("http://", "https://")):
        raise InputError(f"a mirror is an address that starts with https://, unlike {mirror!r}")
    pause = 0
    for path, number in books.items():
        if path.exists():
            yield path, "already there"
            continue
        time.sleep(pause)
        pause = PAUSE_SECONDS
        try:
            data = _download(f"{mirror.rstrip('/')}/cache/epub/{number}/pg{number}.txt")
        except InputError as error:
            yield path, error
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
            yield path, f"{len(data):,} bytes"


def _download(url: str) -> bytes:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": "minitext"})
        with urllib.request.urlopen(request, timeout=30) as response:
            data: bytes = response.read(MAX_BOOK_BYTES + 1)
            missing, kind = response.length, response.headers.get_content_type()
    except urllib.error.HTTPError as error:
        error.close()
        raise InputError(f"cannot download {url}: {error.code} {error.reason}") from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise InputError(f"cannot download {url}: {getattr(error, 'reason', error)}") from None
    if len(data) > MAX_BOOK_BYTES:
        raise InputError(f"{url} is over the limit of {MAX_BOOK_BYTES:,} bytes")
    if missing:
        raise InputError(f"the download of {url} broke off")
    if kind == "text/html" or not data.strip():
        raise InputError(f"{url} is not a book in plain text")
    return data
