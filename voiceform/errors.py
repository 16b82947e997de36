"""The one kind of error that is shown to an owner as a message."""


class VoiceformError(Exception):
    """Something the owner can put right. The message gives the cause and the fix."""
