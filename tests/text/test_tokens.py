"""What counts as a word, and what the cleaners may do to any text at all."""

import unicodedata

import pytest
from hypothesis import example, given, settings
from strategies import texts

import minitext as mt
from minitext.ngrams.completion import unfinished_from

STEPS = [
    mt.repair_characters, mt.remove_links, mt.remove_tags, mt.remove_punctuation,
    mt.remove_numbers, mt.expand_contractions, mt.remove_profanity, mt.clean_text,
]  # fmt: skip
MODEL = mt.NgramModel(["it is the abcdefg", "do not go", "the café"])
many = settings(max_examples=4 * settings().max_examples)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I am a cat", "i am a cat"),
        ("don't don’t donʼt", "don't don't don't"),
        ("‘Tis the _dogs’_ day--or—night", "tis the dogs day or night"),
        ("1884 2nd 3.14 R2D2", "2nd r2d2"),
        ("cafe\u0301 CAFÉ", "café café"),
        ("ΟΔΟΣ, Привет! हिन्दी", "οδος привет हिन्दी"),
        ("雪が降る。snow", "雪 が 降 る snow"),
        ("ﬁne soft\xadly 🙂", "fine softly"),
        ("", ""),
    ],
)
def test_words(text, words):
    assert mt.tokenize(text) == words.split()


@many
@given(texts)
def test_words_hold_a_letter_and_tokenize_to_themselves(text):
    words = mt.tokenize(text)
    assert all(any(map(str.isalpha, word)) for word in words)
    assert mt.tokenize(" ".join(words)) == words


@given(texts, texts)
def test_a_space_always_separates(first, second):
    assert mt.tokenize(f"{first} {second}") == mt.tokenize(first) + mt.tokenize(second)


@many
@given(texts)
@example("café@example.org é#a émr. b donâ€™t")
def test_composed_equals_decomposed(text):
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert mt.tokenize(composed) == mt.tokenize(decomposed) == mt.tokenize(text)
    assert mt.sentences(composed) == mt.sentences(decomposed) == mt.sentences(text)


@many
@given(texts)
def test_every_cleaning_step_takes_any_text_and_keeps_its_lines(text):
    assert [step(text).count("\n") for step in STEPS] == [text.count("\n")] * len(STEPS)


@many
@given(texts)
def test_clean_words_hold_no_digit_tag_or_profanity(text):
    for word in (word for run in mt.sentences(text) for word in run):
        assert word not in mt.PROFANITY
        assert not any(each.isdecimal() or each in "#@/." for each in word)


@many
@given(texts)
@example("a" * 150 + "'")
def test_any_text_can_be_completed(text):
    assert 0 <= unfinished_from(text) <= len(text)
    assert all(0 < probability < 1 for _, probability in MODEL.complete(text))
    assert len(MODEL.predict(text)) == 5


@pytest.mark.parametrize(
    "unit", ["a", "1", "a'", "a-", "a.", "a@", "#", "'", "1\u0301", "雪", "n't", "+", " ", "\n "]
)
def test_a_very_long_chunk_is_read_once(unit):
    """A pattern that starts afresh at each character would need some 10^10 steps here."""
    text = unit * (150_000 // len(unit)) + "é shit it's"
    assert mt.tokenize(text)[-2:] == ["shit", "it's"]
    assert mt.sentences(text)[-1] == ["it", "is"]
    assert mt.paragraphs(text)[-1].endswith("it's")
    assert mt.strip_gutenberg(text) == text
