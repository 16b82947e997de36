"""The conversation as a pure function: no clock, input, output or randomness. Start at `step`."""
