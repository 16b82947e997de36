"""The chat as chat.js draws it: the messages, and the ways to answer the open question."""

from collections.abc import Iterator
from typing import Any

from voiceform.dialogue import menus
from voiceform.dialogue.channels import RULES
from voiceform.dialogue.inputs import Keys, Words
from voiceform.dialogue.questions import Answering, Question
from voiceform.dialogue.render.prompts import AskOptions
from voiceform.fields import Context
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn
from voiceform.web.receipt import receipt_for

Json = dict[str, Any]


def conversation(session: Session, turns: list[Turn], after: int, context: Context) -> Json:
    """What a browser needs that has drawn the turns up to `after`."""
    if session.state.submitted:
        return _finished(session, turns, after, context)
    state = session.state
    fields = [field for field in session.form.applicable(state.values) if field.takes_answer]
    done = sum(not state.is_open(field.name) for field in fields)
    busy = any(turn.status != "done" for turn in turns)
    question = None if busy else state.awaiting.get("chat")
    return {
        "language": state.language,
        "messages": list(_messages(session, turns, after)),
        "after": max((turn.id for turn in turns if turn.status == "done"), default=0),
        "busy": busy,
        "progress": {"done": done, "total": len(fields)},
        "question": question and _ways_to_answer(session, question, context),
        "commands": _commands(session, question, has_begun=done > 0),
        "page": _reason_for_page(session, turns),
    }


def _finished(session: Session, turns: list[Turn], after: int, context: Context) -> Json:
    """Whoever has the link or the browser next is shown no answers."""
    receipt = receipt_for(session, context.locale)
    last_words = [
        _assistants(session, turn, index)
        for turn in turns[-1:]
        for index, prompt in enumerate(turn.reply.prompts)
        if 0 < after < turn.id and not prompt.personal and prompt.text != receipt.closing
    ]
    return {"messages": last_words, "receipt": receipt}


def _messages(session: Session, turns: list[Turn], after: int) -> Iterator[Json]:
    labels: dict[str, str] = {}
    for turn in turns:
        # A queued input has yet to have its sensitive words masked.
        if turn.id > after and turn.status != "queued":
            if isinstance(turn.input, Words | Keys):
                key = (turn.delivery or "").rpartition(":")[2]
                yield {"id": key, "from": "respondent", "text": _said(turn.input, labels)}
            yield from (_assistants(session, turn, index) for index in range(len(turn.reply.prompts)))
        for prompt in turn.reply.prompts:
            if isinstance(prompt, AskOptions):
                labels = {option.key: option.label for option in prompt.options}


def _said(input: Words | Keys, labels: dict[str, str]) -> str:
    if isinstance(input, Words):
        return input.text
    return ", ".join(labels.get(key, key) for key in input.digits.split(","))


def _assistants(session: Session, turn: Turn, index: int) -> Json:
    prompt, language, urgent = turn.reply.prompts[index], turn.reply.language, session.form.urgent
    return {
        "id": f"{turn.id}.{index}",
        "from": "assistant",
        "text": prompt.text,
        "language": language,
        "urgent": bool(urgent and prompt.text == urgent.say.say(language)),
        "summary": prompt.personal and isinstance(prompt, AskOptions) and "\n" in prompt.text,
    }


def _ways_to_answer(session: Session, question: Question, context: Context) -> Json:
    field = session.form.by_name[question.field] if question.field else None
    is_typed = field and isinstance(question.about, Answering)
    return {
        "options": [
            {
                "key": key,
                "label": item.label,
                "language": item.value if question.style == "languages" else None,
            }
            for key, item in menus.page(question, RULES["chat"]).items()
        ],
        "several": question.style == "several",
        "sensitive": bool(field and field.sensitive),
        "autocomplete": field.html_input(context).attributes.get("autocomplete")
        if field and is_typed
        else None,
    }


def _commands(session: Session, question: Question | None, *, has_begun: bool) -> list[str]:
    about = question.about if question else None
    may_skip = isinstance(about, Answering) and not session.form.by_name[about.field].required
    return [*(["back", "change", "restart"] if has_begun else []), *(["skip"] if may_skip else [])]


def _reason_for_page(session: Session, turns: list[Turn]) -> str | None:
    if not (turns and turns[-1].reply.shows_page):
        return None
    return "trouble" if session.state.scripted else "asked"
