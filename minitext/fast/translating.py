"""`str.translate`, which is slow on a text that has even one curly quote or accent.

Most of such a text is still ASCII, which is quick to translate as bytes. The few other characters
that must change are then replaced one kind at a time.
"""

from collections.abc import Mapping

_ASCII = bytes(range(128))
_FEW = 40


def translate(text: str, table: Mapping[int, str]) -> str:
    """`text.translate(table)`, if the table maps ASCII one for one, and leaves its output be."""
    if text.isascii() or len(text) < 2_000:
        return text.translate(table)
    data = text.encode(errors="surrogatepass")
    others = set(data.translate(None, _ASCII).decode(errors="surrogatepass"))
    changing = [character for character in others if table[ord(character)] != character]
    if len(changing) > _FEW:
        return text.translate(table)
    for_bytes = _ASCII.decode().translate(table).encode() + bytes(range(128, 256))
    text = data.translate(for_bytes).decode(errors="surrogatepass")
    for character in changing:
        text = text.replace(character, table[ord(character)])
    return text
