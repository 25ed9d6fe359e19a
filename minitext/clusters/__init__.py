"""Groups of documents that are alike: UPGMA and k-means."""
