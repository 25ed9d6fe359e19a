"""Who wrote it? Nearest neighbours, Delta and whitening."""
