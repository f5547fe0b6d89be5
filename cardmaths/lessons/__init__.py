"""The reader's copy of the lessons: `init` and `lab`, and the student edition."""
