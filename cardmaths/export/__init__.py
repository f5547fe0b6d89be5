"""`export`: the book, the slides and the handouts."""
