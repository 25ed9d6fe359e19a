"""Writing: draw a word by its probability, add it to the context, and draw again."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from minitext.core.arrays import Floats, generator
from minitext.core.errors import InputError, check_count, check_size
from minitext.ngrams.boundaries import closing_probability
from minitext.topics.sampler import biased_select

if TYPE_CHECKING:
    from minitext.ngrams.model import NgramModel

MAX_WORDS = 100_000


def with_temperature(probabilities: ArrayLike, temperature: float) -> Floats:
    """Each p becomes p^(1 / temperature), and they are scaled to sum to 1 again.

    Below 1 the likely get likelier, until at 0 only the likeliest is left. Above 1 they even out.

    >>> with_temperature([0.75, 0.25], 0.5).round(2).tolist()
    [0.9, 0.1]
    """
    if not 0 <= temperature < math.inf:
        raise InputError(f"the temperature must be 0 or more, not {temperature}")
    chances = np.asarray(probabilities, float)
    powers = (chances / chances.max()) ** (1 / temperature if temperature else math.inf)
    return np.asarray(powers / powers.sum())


def generate(model: NgramModel, how_many: int, text: str, temperature: float, seed: int) -> str:
    """The text, and so many more words."""
    check_count(how_many, "the number of words")
    check_size(how_many, MAX_WORDS, "a generated text")
    rng, ngrams = generator(seed), model.ngrams
    context, is_opening = list(model.context(text)), model.opens_sentence(text)
    written = [text.rstrip()]
    for _ in range(how_many):
        if context and rng.random() < closing_probability(
            ngrams, ngrams.numbered([context], model.order - 1)
        ):
            written[-1], context, is_opening = written[-1].rstrip(",;:") + ".", [], True
        chances = model.chances("" if is_opening else context)[:-1]  # never the unknown word
        [word] = biased_select(with_temperature(chances, temperature), seed=rng)
        context.append(ngrams.words[word])
        written.append(model.spelling(context[-1], is_opening))
        is_opening = False
    return " ".join(written).lstrip()
