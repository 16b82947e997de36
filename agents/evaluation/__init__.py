"""Cases with known right verdicts, for judging a model before it meets respondents."""

from agents.evaluation.cases import HALVES, Case, CaseMark, Half, ReviewerCase
from agents.evaluation.sources import built_in_cases, cases_from
from agents.evaluation.trial import Trial, put_to_model

__all__ = [
    "HALVES",
    "Case",
    "CaseMark",
    "Half",
    "ReviewerCase",
    "Trial",
    "built_in_cases",
    "cases_from",
    "put_to_model",
]
