"""Telling the owner of a submission or of urgent words: by text, e-mail or a signed post."""

from voiceform.runtime.notify.couriers import couriers_for, notify_owner

__all__ = ["couriers_for", "notify_owner"]
