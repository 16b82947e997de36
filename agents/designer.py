"""The Designer interviews an owner, then drafts the form."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator

from agents.briefs import present
from agents.interview import DesignerQuestion, Draft, Interview, OwnerSaid
from agents.loop import Agent, Conversation, GaveUp, TimeLimit
from agents.model import Model
from agents.tools import Arguments, AskOptionsTool, AskTool, UnusableReply, as_json
from voiceform.dialogue.agent_messages import Failed
from voiceform.fields import CalculatedField, LookupField, Note
from voiceform.forms import Form, FormError, parse_form, tidy_yaml
from voiceform.runtime.agents import Budget

MOST_QUESTIONS = 8  # before each draft
SECONDS_PER_STEP = 180.0

_UNSEEN = ("known", "hours", "submit_to", "quotas", "verify", "allow", "shuffle", "outcome", "alert")
_CODE_FENCE = re.compile(r"\A\s*```\w*\n|\n```\s*\Z")


class ProposeFormTool(Arguments):
    """Show the owner a whole form file, as YAML."""

    form: Annotated[str, BeforeValidator(as_json)]


DESIGNER = Agent("designer", (AskTool, AskOptionsTool, ProposeFormTool), max_tokens=16_384)
DRAFTING_DESIGNER = Agent("designer", (ProposeFormTool,), DESIGNER.max_tokens)


def advance(interview: Interview, model: Model, budget: Budget | None = None) -> Interview | Failed:
    """The interview with the Designer's next question or draft. After a failure, pass the same one again."""
    if interview.awaiting:
        return interview
    agent = DESIGNER if _questions_since_draft(interview) < MOST_QUESTIONS else DRAFTING_DESIGNER
    conversation = Conversation(agent, _brief(interview), model, budget or TimeLimit(SECONDS_PER_STEP))
    to_keep = (
        _safeguards(parse_form(interview.draft.yaml, interview.form_id)) if interview.draft else Counter()
    )
    try:
        return interview.with_step(conversation.result(lambda calls: _step(calls, interview, to_keep)))
    except GaveUp as stop:
        return stop.failure


def _questions_since_draft(interview: Interview) -> int:
    count = 0
    for step in interview.steps:
        count = 0 if isinstance(step, Draft) else count + isinstance(step, DesignerQuestion)
    return count


def _brief(interview: Interview) -> dict[str, Any]:
    steps: list[dict[str, Any]] = []
    for step in interview.steps:
        if isinstance(step, DesignerQuestion):
            steps.append(present(you_asked=step.text, options=step.options))
        elif isinstance(step, OwnerSaid):
            steps.append({"owner": step.text})
        else:
            steps.append({"you_proposed": step.yaml if step is interview.draft else "(an earlier draft)"})
    return present(title=interview.title, purpose=interview.purpose, interview=steps)


def _step(
    calls: Sequence[Arguments], interview: Interview, to_keep: Counter[str]
) -> DesignerQuestion | Draft:
    call = calls[0]
    if isinstance(call, AskTool):
        return DesignerQuestion(
            text=call.question, options=call.options if isinstance(call, AskOptionsTool) else ()
        )
    assert isinstance(call, ProposeFormTool)
    try:
        form = parse_form(_CODE_FENCE.sub("", call.form), interview.form_id)
    except FormError as error:
        raise UnusableReply(
            f"The form has errors. Mend them all, and propose the whole of it again.\n{error}"
        ) from None
    if invented := _invented_contacts(form, interview):
        raise UnusableReply(f"The owner never gave {', '.join(invented)}. Leave that out, or ask for it.")
    if lost := to_keep - _safeguards(form):
        to_keep.clear()  # the model is reminded once, since the owner may have asked for this
        raise UnusableReply(
            f"The last draft had more of these: {', '.join(lost)}. "
            "Put back whatever the owner did not ask you to remove, and propose the whole form again."
        )
    settings = json.loads(form.dump(), object_hook=_bare_option)
    del settings["id"]  # the file's name gives it
    return Draft(yaml=tidy_yaml(settings))


def _bare_option(settings: dict[str, Any]) -> Any:
    """Shortens an option from `{value: Indoors}` to `Indoors`."""
    return settings["value"] if settings.keys() == {"value"} else settings


def _safeguards(form: Form) -> Counter[str]:
    """The settings whose loss leaves the questions as they were, so that an owner would not notice it."""
    used = Counter(key for part in (form, *form.every_field) for key in _UNSEEN if getattr(part, key, None))
    used.update("if_missed" for field in form.every_field if field.if_missed != "go_on")
    used.update(field.type for field in form.every_field if field.type in ("calculated", "lookup", "repeat"))
    return used


def _invented_contacts(form: Form, interview: Interview) -> list[str]:
    """A made-up number or address would send callers, or their answers, to a stranger."""
    replies = (step.text for step in interview.steps if isinstance(step, OwnerSaid))
    said = " ".join((interview.title, interview.purpose, *replies)).casefold()
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", said))
    transfers = [field.operator for field in form.every_field if isinstance(field, Note)]
    written = " ".join(filter(None, (form.operator, *form.notify.text, *transfers)))
    # A number may also be worked out, and then rung through a placeholder.
    if any("{" in (transfer or "") for transfer in transfers):
        written += " ".join(field.value for field in form.every_field if isinstance(field, CalculatedField))
    numbers = [re.sub(r"[^+\d]", "", each) for each in re.findall(r"\+\d[\d ().-]{5,}", written)]
    lookups = (field.url for field in form.every_field if isinstance(field, LookupField))
    addresses = filter(None, (*form.notify.email, *form.notify.webhook, form.submit_to, *lookups))
    # An owner may leave out the country code.
    return [n for n in numbers if n[-7:] not in digits] + [a for a in addresses if not _is_given(a, said)]


def _is_given(address: str, said: str) -> bool:
    """Whole, since a part of an address is another address. An owner may leave out https://."""
    bare = re.escape(address.casefold().removeprefix("https://").rstrip("/"))
    return bool(re.search(rf"(?<![\w.@/+-])(?:https://)?{bare}/?(?![.?:]?[\w/=&%#-])", said, re.ASCII))
