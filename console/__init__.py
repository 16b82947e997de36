"""The owner's and the developer's tools."""
