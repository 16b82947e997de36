"""The Orchestrator words the question for the field that code has named."""

import re
from collections.abc import Sequence

from agents.briefs import present, wording_brief
from agents.loop import Agent, Conversation
from agents.model import Model
from agents.tools import Arguments, AskOptionsTool, AskTool, UnusableReply
from voiceform.dialogue.agent_messages import Worded, WordRequest
from voiceform.runtime.agents import Budget

ORCHESTRATOR = Agent("orchestrator", (AskTool, AskOptionsTool))

LONGEST_QUESTION = 300  # characters: about twenty seconds of speech
LONGEST_OPTION = 60
MOST_OPTIONS = 9  # one key each

_LINK = re.compile(r"(?:https?://|www\.)[!-~]*[a-z0-9]", re.IGNORECASE)


class Orchestrator:
    """Drafts one question, as many times as QuickCheck sends it back."""

    def __init__(self, request: WordRequest, model: Model, budget: Budget) -> None:
        self._request = request
        brief = wording_brief(request) | present(
            may_suggest=self._may_suggest, questions_left=request.questions_left
        )
        self._conversation = Conversation(ORCHESTRATOR, brief, model, budget)

    def draft(self) -> Worded:
        return self._conversation.result(self._first_question)

    def hear(self, feedback: str) -> None:
        self._conversation.tell(f"QuickCheck sent that question back: {feedback}\nAsk it again, mended.")

    @property
    def _may_suggest(self) -> bool:
        return self._request.field.may_suggest and not self._request.field.options

    def _first_question(self, calls: Sequence[Arguments]) -> Worded:
        call = next(call for call in calls if isinstance(call, AskTool))
        field = self._request.field
        longest = max(LONGEST_QUESTION, len(field.question)) + (
            len(field.why) if self._request.asks_why else 0
        )
        if len(call.question) > longest:
            raise UnusableReply(f"The question has {len(call.question)} characters. The limit is {longest}.")
        options = _menu(call.options) if isinstance(call, AskOptionsTool) and self._may_suggest else ()
        # Otherwise a respondent could get the model to text any link from the owner's number.
        links = _LINK.findall(" ".join((call.question, *options)))
        if any(link not in f"{field.question} {field.why}" for link in links):
            raise UnusableReply("A question must not hold a link that the form does not give.")
        return Worded(call.question, options)


def _menu(suggested: Sequence[str]) -> tuple[str, ...]:
    options = tuple({option.casefold(): option for option in suggested}.values())
    if len(options) == 1 or len(options) > MOST_OPTIONS:
        raise UnusableReply(f"Offer from 2 to {MOST_OPTIONS} different options, or use ask.")
    if any(len(option) > LONGEST_OPTION for option in options):
        raise UnusableReply(f"An option may have {LONGEST_OPTION} characters at most.")
    return options
