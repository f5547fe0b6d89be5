"""Sending the totals to a learning platform."""
