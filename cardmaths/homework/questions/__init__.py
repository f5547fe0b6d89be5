"""Writing a question, and the questions of the course."""
