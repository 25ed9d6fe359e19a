"""What word comes next? Counts of n-grams, and the models on top of them."""
