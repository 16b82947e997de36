"""A handler for each thing that is awaited. Handlers change the state, and give back lines and effects."""
