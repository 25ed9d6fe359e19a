"""Pictures of the library's results. They need matplotlib, which is imported only to draw.

Each function returns a matplotlib `Figure`, which shows itself in a notebook; `save` writes it.
"""

from minitext.display.plots.canvas import check_destination, save
from minitext.display.plots.collapse_bands import sampler_collapse
from minitext.display.plots.dendrograms import dendrogram
from minitext.display.plots.heat_maps import heat_map, topics_by_document
from minitext.display.plots.ngram_charts import ngram_bars, rank_frequency
from minitext.display.plots.scatter_plots import conversion_scatter, mds_map, pca_scatter
from minitext.display.plots.scoreboards import scoreboard
from minitext.display.plots.variance_bars import explained_variance
from minitext.display.plots.verdicts import timeline, verdict_scatter
from minitext.display.plots.word_clouds import topic_clouds, word_cloud

__all__ = [
    "check_destination", "conversion_scatter", "dendrogram", "explained_variance", "heat_map",
    "mds_map", "ngram_bars", "pca_scatter", "rank_frequency", "sampler_collapse", "save",
    "scoreboard", "timeline", "topic_clouds", "topics_by_document", "verdict_scatter", "word_cloud",
]  # fmt: skip
