"""The small language of `ask_if` and `valid_if`. It can read answers, and nothing else."""

from voiceform.forms.conditions.check import ConditionChecker, Nameable, kind_held
from voiceform.forms.conditions.condition import Condition
from voiceform.forms.conditions.syntax import RESERVED, ConditionError

__all__ = ["RESERVED", "Condition", "ConditionChecker", "ConditionError", "Nameable", "kind_held"]
