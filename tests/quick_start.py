"""A plugin that pytest loads before nbval, to save seconds in each process."""

import gc
import sys

sys.modules["rfc3987_syntax"] = None  # optional in jsonschema, slow to import, and of no use to a notebook
gc.set_threshold(50_000)  # the usual 700 has Python search for garbage all through the imports
