"""The language-model agents, and the providers that they run on."""
