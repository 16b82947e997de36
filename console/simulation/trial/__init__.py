"""`voiceform call` and `voiceform text`: a trial that the owner types."""
