"""From a class's submissions to marks, and the files that carry them."""
