"""Format 1, whose steps hold only the words of the release that wrote them."""
