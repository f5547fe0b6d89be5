"""Pictures: a canvas for diagrams, and charts with their painters."""
