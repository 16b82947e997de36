"""Tells the owner of each submission and urgent session: by text, by e-mail, or by a post to their URL."""

from voiceform.runtime.notify.couriers import couriers_for
from voiceform.runtime.notify.queueing import notify_owner

__all__ = ["couriers_for", "notify_owner"]
