"""The class: reading a list of it, and telling who is who."""
