"""The course: declaring steps, running student code, feedback and grades."""
