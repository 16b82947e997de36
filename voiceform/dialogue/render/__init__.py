"""Words the dialogue's lines for a channel and a language."""
