"""What is known about each model id, as of December 2026."""

from typing import NamedTuple


class ModelSpec(NamedTuple):
    dollars_in: float  # per million tokens
    dollars_out: float  # thinking is billed as output
    least_thinking: str | None  # a lower level is refused; None takes no level at all


MODELS = {
    "gemini-2.5-flash-lite": ModelSpec(0.10, 0.40, None),
    "gemini-3-flash-preview": ModelSpec(0.50, 3.00, "minimal"),
    "gemini-3.1-flash-lite": ModelSpec(0.25, 1.50, "minimal"),
    "gemini-3.5-flash-lite": ModelSpec(0.30, 2.50, "minimal"),
    "gemini-3.5-flash": ModelSpec(1.50, 9.00, "minimal"),
    "gemini-3.8-flash": ModelSpec(1.50, 7.50, "low"),  # the price from 2027-01-01; half of it until then
    "gemini-4-hydrogen": ModelSpec(1.50, 7.50, "low"),
    "gemini-4-neon": ModelSpec(3.00, 15.00, "low"),
    "gemini-4-carbon": ModelSpec(4.00, 20.00, "low"),
}


def estimated_cost(model: str, tokens_in: int, tokens_out: int) -> float | None:
    """In US dollars, or None for a model whose price is not known."""
    known = MODELS.get(model)
    return (tokens_in * known.dollars_in + tokens_out * known.dollars_out) / 1e6 if known else None
