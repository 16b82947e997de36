"""What is wrong with a form, and what would go badly on a phone."""
