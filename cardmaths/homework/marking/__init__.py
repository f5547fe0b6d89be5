"""Marking the notebooks that come back.

An *upload* is what `mark` is given, and a *script* is a notebook in it, before we know whose it is. A student's papers
are their *tries*, of which one *counts*. The *record* keeps the papers and the lecturer's decisions. A *query* is
something that the lecturer must settle, and until then the student's total is not sent anywhere.
"""
