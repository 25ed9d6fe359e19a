"""Pictures of the library's results. They need matplotlib, which is imported only to draw.

Each function returns a matplotlib `Figure`, which shows itself in a notebook; `save` writes it.
"""

from .branches import dendrogram
from .canvas import check_destination, save
from .cloud import word_cloud
from .frequencies import ngram_bars, rank_frequency
from .grids import heat_map, topics_by_document
from .scatters import conversion_scatter, mds_map, pca_scatter
from .shares import explained_variance, sampler_collapse

__all__ = [
    "check_destination", "conversion_scatter", "dendrogram", "explained_variance", "heat_map",
    "mds_map", "ngram_bars", "pca_scatter", "rank_frequency", "sampler_collapse", "save",
    "topics_by_document", "word_cloud",
]  # fmt: skip
