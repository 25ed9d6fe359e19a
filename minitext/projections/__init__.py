"""Many dimensions shown in a few: PCA and MDS."""
