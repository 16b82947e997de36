"""One module per command. Each parses, calls and prints."""
