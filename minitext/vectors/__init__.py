"""From words to vectors, and how far apart those are."""
