"""Editing a form in the browser: its text, a preview, the phone, and its earlier versions."""
