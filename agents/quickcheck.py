"""QuickCheck reads each question before anyone hears it."""

from collections.abc import Sequence

from agents.briefs import present, wording_brief
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.tools import Arguments, OneLine
from voiceform.dialogue.agent_messages import Worded, WordRequest
from voiceform.runtime.agents import Budget


class ApproveTool(Arguments):
    """The draft may go out as it is."""


class ReviseTool(Arguments):
    """Send the draft back, saying what to change."""

    feedback: OneLine


QUICKCHECK = Agent("quickcheck", (ApproveTool, ReviseTool))


def objection(draft: Worded, request: WordRequest, model: Model, budget: Budget) -> str | None:
    """What must change in the draft, or None if it is approved."""
    brief = wording_brief(request) | {"draft": present(question=draft.question, suggestions=draft.options)}
    return Conversation(QUICKCHECK, brief, model, budget).result(_revise_beats_approve)


def _revise_beats_approve(calls: Sequence[Arguments]) -> str | None:
    return " ".join(call.feedback for call in calls if isinstance(call, ReviseTool)) or None
