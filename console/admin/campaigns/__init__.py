"""The campaigns' pages: making one in `draft.py`, and watching one in `progress.py`."""
