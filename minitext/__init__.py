"""Text analysis from scratch: files -> words -> counts -> distances, topics and predictions."""

from minitext import _startup  # noqa: F401  (it must come before NumPy does)
from minitext.classifiers.delta import Delta
from minitext.classifiers.knn import Neighbours, leave_one_out, nearest_neighbours, vote
from minitext.classifiers.whitening import whiten, whitening_matrix, within_covariance
from minitext.clusters.groups import Groups
from minitext.clusters.kmeans import (
    assign_to_centres,
    group_means,
    kmeans,
    kmeans_from,
    kmeans_steps,
)
from minitext.clusters.tree import Forest, Tree
from minitext.clusters.upgma import merged_distance, nearest_pair, upgma, upgma_steps
from minitext.core.columns import Column
from minitext.core.errors import InputError
from minitext.core.sparse import SparseTable
from minitext.core.tables import Table
from minitext.ngrams.counts import Ngrams, count_ngrams
from minitext.ngrams.generation import with_temperature
from minitext.ngrams.kneser_ney import kneser_ney
from minitext.ngrams.model import UNKNOWN, NgramModel
from minitext.ngrams.smoothing import add_k, interpolate, perplexity
from minitext.projections.mds import Map, classical_mds, double_centre, mds, stress
from minitext.projections.pca import Components, centre, covariance, eigenvectors, pca, project
from minitext.projections.power_iteration import power_iteration
from minitext.studies.authorship import attribute, evaluate_attribution
from minitext.studies.calibration import find_cut, strengths
from minitext.studies.clustering import document_vectors, merge_words
from minitext.studies.conversion import (
    cross_half_distance,
    in_half_distance,
    part_distances,
    rank_conversion,
)
from minitext.studies.keywords import keywords
from minitext.studies.prediction import corpus_sizes, hold_out, sample_lines, text_lines
from minitext.studies.stylometry import BigramPca, CosineDelta
from minitext.studies.topics import classroom_counts, lda_counts, mixtures_by_work, topic_passages
from minitext.studies.whitened import Whitened
from minitext.text.cleaning import (
    PROFANITY,
    clean_text,
    expand_contractions,
    remove_links,
    remove_numbers,
    remove_profanity,
    remove_punctuation,
    remove_tags,
    repair_characters,
    sentences,
)
from minitext.text.concordance import concordance
from minitext.text.corpus import SAMPLE, read_corpus
from minitext.text.documents import Corpus, Document
from minitext.text.gutenberg import gutenberg_title, strip_gutenberg
from minitext.text.metadata import join_metadata
from minitext.text.names import find_names
from minitext.text.splitting import equal_parts, paragraphs, passages, split_documents
from minitext.text.stopwords import (
    ARCHAIC_STOP_WORDS,
    ENGLISH_STOP_WORDS,
    STOP_WORDS,
    read_word_list,
)
from minitext.text.tokens import tokenize
from minitext.topics.lda import lda
from minitext.topics.results import Topics, npmi, topic_letter
from minitext.topics.sampler import (
    TopicSampler,
    biased_select,
    cleanup,
    invert_topics,
    random_topics,
    topic_counts,
    topic_probabilities,
    topic_shares,
    word_percentages,
)
from minitext.vectors.distance_tables import Distances
from minitext.vectors.distances import (
    cosine_distance,
    cosine_distances,
    cosine_similarity,
    dot_product,
    euclidean_distance,
    euclidean_distances,
    pairwise_distances,
)
from minitext.vectors.keywords import log_likelihood, zeta
from minitext.vectors.letter_pairs import count_letter_pairs
from minitext.vectors.saved_counts import read_counts, write_counts
from minitext.vectors.term_frequencies import (
    count_terms,
    document_frequencies,
    drop_terms,
    keep_commonest,
    keep_widespread,
    most_common,
    vocabulary,
)
from minitext.vectors.tfidf import idf, relative_frequencies, tfidf, unit_rows
from minitext.vectors.z_scores import z_scores

__version__ = "0.2.0"

__all__ = [
    "ARCHAIC_STOP_WORDS", "BigramPca", "Column", "Components", "Corpus", "CosineDelta", "Delta",
    "Distances", "Document", "ENGLISH_STOP_WORDS", "Forest", "Groups", "InputError", "Map",
    "Neighbours", "NgramModel", "Ngrams", "PROFANITY", "SAMPLE", "STOP_WORDS", "SparseTable",
    "Table", "TopicSampler", "Topics", "Tree", "UNKNOWN", "Whitened", "add_k", "assign_to_centres",
    "attribute", "biased_select", "centre", "classical_mds", "classroom_counts", "clean_text",
    "cleanup", "concordance", "corpus_sizes", "cosine_distance", "cosine_distances",
    "cosine_similarity", "count_letter_pairs", "count_ngrams", "count_terms", "covariance",
    "cross_half_distance", "document_frequencies", "document_vectors", "dot_product",
    "double_centre", "drop_terms", "eigenvectors", "equal_parts", "euclidean_distance",
    "euclidean_distances", "evaluate_attribution", "expand_contractions", "find_cut", "find_names",
    "group_means", "gutenberg_title", "hold_out", "idf", "in_half_distance", "interpolate",
    "invert_topics", "join_metadata", "keep_commonest", "keep_widespread", "keywords", "kmeans",
    "kmeans_from", "kmeans_steps", "kneser_ney", "lda", "lda_counts", "leave_one_out",
    "log_likelihood", "mds", "merge_words", "merged_distance", "mixtures_by_work", "most_common",
    "nearest_neighbours", "nearest_pair", "npmi", "pairwise_distances", "paragraphs",
    "part_distances", "passages", "pca", "perplexity", "power_iteration", "project",
    "random_topics", "rank_conversion", "read_corpus", "read_counts", "read_word_list",
    "relative_frequencies", "remove_links", "remove_numbers", "remove_profanity",
    "remove_punctuation", "remove_tags", "repair_characters", "sample_lines", "sentences",
    "split_documents", "strengths", "stress", "strip_gutenberg", "text_lines", "tfidf", "tokenize",
    "topic_counts", "topic_letter", "topic_passages", "topic_probabilities", "topic_shares",
    "unit_rows", "upgma", "upgma_steps", "vocabulary", "vote", "whiten", "whitening_matrix",
    "with_temperature", "within_covariance", "word_percentages", "write_counts", "z_scores", "zeta",
]  # fmt: skip


def load_ipython_extension(shell: object) -> None:
    """`%load_ext minitext` adds the `%minitext` magic to a notebook."""
    from minitext.cli.magic import register

    register(shell)
