"""The chat as chat.js draws it: the messages, and the ways to answer the open question."""

from collections.abc import Iterator
from typing import Any

from voiceform.dialogue.inputs import Keys, Words
from voiceform.dialogue.menus import Keypad
from voiceform.dialogue.questions import AskField, Question
from voiceform.dialogue.render.prompts import AskOptions
from voiceform.dialogue.view import View
from voiceform.fields import PhotoField
from voiceform.store.sessions import Session
from voiceform.store.turns import Turn
from voiceform.web.receipt import receipt_for

Json = dict[str, Any]

_BESIDE_A_RECEIPT = ("urgent", "note", "operator_number", "fact", "owner", "photo_received")


def conversation(session: Session, turns: list[Turn], after: int, view: View) -> Json:
    """What a browser needs that has drawn the turns up to `after`."""
    if session.state.is_over:
        return _finished(turns, after, view)
    state, fields = session.state, view.askable()
    done = sum(not state.is_open(field.name) for field in fields)
    busy = any(turn.status != "done" for turn in turns)
    question = None if busy else state.awaiting.get("chat")
    return {
        "language": state.language,
        "title": view.title,
        "messages": list(_messages(turns, after, view)),
        "after": max((turn.id for turn in turns if turn.status == "done"), default=0),
        "busy": busy,
        "progress": {"done": done, "total": len(fields)},
        "question": question and _ways_to_answer(view, question),
        "commands": _commands(view, question, has_begun=done > 0),
        "page": _reason_for_page(session, turns),
    }


def _finished(turns: list[Turn], after: int, view: View) -> Json:
    """Whoever has the link or the browser next is shown no answers."""
    unseen = [
        (turn, index, prompt.line)
        for turn in turns[-1:]
        for index, prompt in enumerate(turn.reply.prompts)
        if 0 < after < turn.id
    ]
    receipt = receipt_for(view, not_saved=any(line == "not_saved" for _, _, line in unseen))
    messages = [_assistants(turn, index) for turn, index, line in unseen if line in _BESIDE_A_RECEIPT]
    return {
        "messages": [each for each in messages if not receipt.says(each["text"])],
        "receipt": receipt,
    }


def _messages(turns: list[Turn], after: int, view: View) -> Iterator[Json]:
    labels: dict[str, str] = {}
    for turn in turns:
        if turn.id > after and turn.status != "queued":
            if isinstance(turn.input, Words | Keys):
                key = (turn.delivery or "").rpartition(":")[2]
                yield {"id": key, "from": "respondent", "text": _said(turn.input, labels, view)}
            yield from (_assistants(turn, index) for index in range(len(turn.reply.prompts)))
        for prompt in turn.reply.prompts:
            if isinstance(prompt, AskOptions):
                labels = {option.key: option.label for option in prompt.options}


def _said(input: Words | Keys, labels: dict[str, str], view: View) -> str:
    if isinstance(input, Words):
        count = len(input.photos)
        photos = view.locale.say("one_photo" if count == 1 else "photos", count=count) if count else ""
        return "\n".join(filter(None, (photos, input.text)))
    return ", ".join(labels.get(key, key) for key in input.digits.split(","))


def _assistants(turn: Turn, index: int) -> Json:
    prompt = turn.reply.prompts[index]
    return {
        "id": f"{turn.id}.{index}",
        "from": "assistant",
        "text": prompt.text,
        "language": turn.reply.language,
        "urgent": prompt.line == "urgent",
        "summary": prompt.line == "summary",
    }


def _ways_to_answer(view: View, question: Question) -> Json:
    field, keypad = view.field_at(question.path) if question.path else None, Keypad(view, question)
    asked = field if isinstance(question.about, AskField) else None
    # A menu has these among its options. Elsewhere their buttons send words.
    declines = asked.allow if asked and not asked.menu(view.locale) else ()
    return {
        "options": [
            {
                "key": key,
                "label": item.label,
                "language": item.value if keypad.style == "languages" else None,
            }
            for key, item in keypad.by_key.items()
        ],
        "several": keypad.style == "several",
        "sensitive": bool(field and field.sensitive),
        "autocomplete": asked and asked.html_input(view.context).attributes.get("autocomplete"),
        "declines": [view.locale.say(f"{why}_label") for why in declines],
        "photos": asked.max if isinstance(asked, PhotoField) else 0,
    }


def _commands(view: View, question: Question | None, *, has_begun: bool) -> list[str]:
    about = question.about if question else None
    may_skip = isinstance(about, AskField) and not view.form.field_at(about.path).required
    return [*(["back", "change", "restart"] if has_begun else []), *(["skip"] if may_skip else [])]


def _reason_for_page(session: Session, turns: list[Turn]) -> str | None:
    if not (turns and turns[-1].reply.shows_page):
        return None
    return "trouble" if session.state.scripted else "asked"
