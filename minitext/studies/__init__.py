"""The five studies, each a short composition of the library's steps."""
