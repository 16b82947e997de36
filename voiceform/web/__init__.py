"""The respondent's pages: the plain form and the chat."""
