"""Telling the owner of a submission or of an alarm: by text, e-mail or a signed post."""
