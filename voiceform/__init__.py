"""The product: forms, the dialogue, its storage and the respondent's pages."""
