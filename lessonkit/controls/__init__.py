"""Explorers: a model in plain Python, and the widgets that show one."""
