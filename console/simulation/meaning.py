"""What a reply did, as a fixture states it. It rests on the lines' codes, and on no built-in wording."""

from collections.abc import Sequence

from voiceform.forms import Form
from voiceform.language import locale_for
from webhooks.simulator import CodedLine, Standing

# Built-in lines that are the answer to something, by the name that a fixture gives them.
_REPLIES = {"who": "who", "dont_know": "dont_know", "dont_know_only": "dont_know", "invalid": "invalid"}
_REPLIES |= {name: name for name in ("no_match", "owner", "photo_by_text")}
_WAITS = ("take_your_time", "go_on_please")


def changes(form: Form, before: Standing | None, session: Standing) -> dict[str, object]:
    held, sure = before.sure if before else {}, session.sure
    return {
        "stores": {
            path: sure[path]
            for path in (*form.by_name, *sure)
            if path in sure and held.get(path) != sure[path]
        },
        "drops": [path for path in held if path not in session.answers],
    }


def question(session: Standing, lines: Sequence[CodedLine]) -> dict[str, object]:
    """The one that these lines end with."""
    code = lines[-1].code if lines else None
    if code in _WAITS:
        return {"awaits": "more"}
    if code is None or code != session.awaiting:
        return {}
    if code == "answer":
        return {"asks": session.asking}
    if code == "read_back":
        return {"reads_back": {path: session.answers[path] for path in session.reading_back}}
    return {"awaits": session.offer or code}


def told(form: Form, language: str, lines: Sequence[CodedLine]) -> list[str]:
    names = (owners_name(form, language, line) or _REPLIES.get(line.code) for line in lines)
    return [name for name in names if name]


def owners_name(form: Form, language: str, line: CodedLine) -> str | None:
    """Which of the owner's texts this line is. None for a question, or for built-in words."""
    if line.name:
        return line.name
    match line.code:
        case "note" | "closing":  # a note that ends the form takes the closing's place
            notes = [field for field in form.fields if not field.holds_a_value]
            for note in notes:
                if note.own_question(locale_for(language)) == line.text:
                    return note.name
            texts = [("closing", form.closing)]
        case "fact":
            texts = [(fact.name, fact.say) for fact in form.facts]
        case "greeting":
            texts = [("greeting", form.greeting)]
        case "urgent":
            return "urgent"
        case "why":
            texts = [("why", field.why) for field in form.fields]
        case "invalid":
            texts = [("invalid", field.invalid) for field in form.fields]
        case _:
            return None
    return next((name for name, text in texts if text and text.say(language) == line.text), None)
