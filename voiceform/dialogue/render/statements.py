"""Words the lines that ask nothing."""

from voiceform.dialogue import lines
from voiceform.dialogue.render import answers, outreach
from voiceform.dialogue.render.phrases import phrase
from voiceform.dialogue.render.prompts import Tell
from voiceform.dialogue.view import View

_ENDINGS: dict[str | None, str] = {
    "unverified": "unverified",
    "unresolved": "cannot_finish",
    "over_quota": "over_quota",
}


def tell(view: View, line: lines.Statement) -> Tell:
    if view.state.outreach and (told := outreach.tell(view, line)):
        return told
    locale = view.locale
    match line:
        case lines.Phrase(name):
            return Tell(phrase(view, name), line=name)
        case lines.FormText(name):
            return Tell(_form_text(view, name), line=name)
        case lines.OwnerSays(text):
            return Tell(text, personal=True, line="owner")
        case lines.TellOperator(number):
            return Tell(phrase(view, "operator_number", number=number), line="operator_number")
        case lines.TellNote(path):
            return Tell(view.field_at(path).own_question(locale), line="note", note=path)
        case lines.TellWhy(path):
            why = own.say(locale.tag) if path and (own := view.field_at(path).why) else ""
            return Tell(why or phrase(view, "why"), line="why")
        case lines.TellFact(name):
            return Tell(
                next(view.owners(each.say) for each in view.form.facts if each.name == name), line="fact"
            )
        case lines.StillNeeded(paths):
            labels = locale.all_of([answers.label(view, view.field_at(path)) for path in paths])
            return Tell(phrase(view, "still_needed", labels=labels), personal=True, line="still_needed")
    return _about_answers(view, line)


def _about_answers(view: View, line: lines.Statement) -> Tell:
    match line:
        case lines.Acknowledge(paths, asked):
            return Tell(answers.acknowledgement(view, paths, asked), personal=True, line="acknowledge")
        case lines.AlreadyAnswered(path):
            return Tell(answers.already_answered(view, path), personal=True, line="already_answered")
        case lines.Invalid(path, value):
            problem = view.problem(view.field_at(path), value)
            return Tell(problem or phrase(view, "not_allowed"), personal=True, line="invalid")
        case lines.Misheard(path, value):
            return Tell(answers.misheard(view, view.field_at(path), value), personal=True, line="misheard")
        case lines.BadEntry():
            return Tell(_bad_entry(view, line), personal=True, line=line.why)
    return Tell(_reference(view), personal=True, line="reference")


def written_reference(reference: str) -> str:
    return f"{reference[:3]} {reference[3:]}"


def _form_text(view: View, name: str) -> str:
    form = view.form
    if name == "closing" and not view.state.submitted:
        return phrase(view, "passed_on" if _is_passed_on(view) else _ENDINGS.get(view.state.outcome, "ended"))
    if name == "closing":
        last = view.last_note
        own = view.field_at(last.name).own_question(view.locale) if last else view.owners(form.closing)
        if view.state.undelivered or (view.state.outcome == "transferred" and not last):
            return phrase(view, "not_confirmed" if view.state.undelivered else "sent_as_it_is")
        return own or phrase(view, "closing")
    if name == "urgent" and form.urgent:
        return view.owners(form.urgent.say)
    # With no name, "Hello {first_name}." would only echo our own hello.
    hello = view.locale.say("greeting_voice", title="").partition(",")[0]
    own = view.owners(form.greeting)
    is_as_written = form.greeting is None or own == form.greeting.say(view.state.language)
    return own if is_as_written or view.channel == "sms" else own.removeprefix(f"{hello}.").strip()


def _is_passed_on(view: View) -> bool:
    return any(remark.kind == "cancel_earlier" for remark in view.state.remarks)


def _reference(view: View) -> str:
    code = written_reference(view.state.reference)
    if view.rules.aloud:
        code = ", ".join(" ".join(group) for group in code.split())
    return view.locale.say("reference", code=code)


def _bad_entry(view: View, line: lines.BadEntry) -> str:
    field, held = view.field_at(line.path), view.state.answer(line.path)
    if line.why == "stale" and held:
        return view.locale.say("entry_stale", value=view.shown(field, held.value))
    return view.locale.sentences(phrase(view, "entry_unreadable"), field.hint(view.context))
