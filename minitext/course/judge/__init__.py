"""From a student's code to a verdict on each step, and its feedback."""
