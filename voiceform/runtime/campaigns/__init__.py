"""Campaigns: calling and texting a list until each person is accounted for. Begin at `service.py`."""
