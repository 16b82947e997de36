"""Letters and digits as people say them, and as they are said back."""
