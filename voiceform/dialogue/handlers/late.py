"""Input that comes after the session is over. It changes nothing, and the owner is shown it."""

from voiceform.dialogue.handlers import aside, ending, page
from voiceform.dialogue.inputs import Input, PageSent, TransferEnded, words_of
from voiceform.dialogue.menus import declined_by
from voiceform.dialogue.privacy import MASK, scrubbed
from voiceform.dialogue.state import Remark
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field
from voiceform.understand import is_pleasantry


def on_input(talk: Talk, input: Input) -> None:
    if isinstance(input, TransferEnded) and talk.state.submitted:
        ending.after_hand_over(talk, input.answered)
        return
    if talk.state.is_over and not talk.state.submitted:
        aside.keep(talk, "statement", words_of(input))
        ending.already_ended(talk, nobody_answered=input == TransferEnded(answered=False))
        return
    words, unsaved = words_of(input), []
    if isinstance(input, PageSent):
        entered = [
            (talk.field_at(path), texts) for path, texts in page.caught_up(talk, input).entries.items()
        ]
        unsaved = [entry for field, entries in entered if (entry := _changed_entry(talk, field, entries))]
    elif words and talk.channel == "chat" and not is_pleasantry(words, talk.locale):
        # Its question is gone, and may have been a sensitive one.
        talk.private = talk.private or any(field.sensitive for field in talk.form.every_field)
        unsaved = [MASK if talk.private else words]
    for text in unsaved:
        talk.state.add_remark(Remark("late", text, talk.channel, talk.state.changes))
    # Once anything has been refused, every post is, so that nobody can test guesses at the answers.
    is_refused = unsaved or (
        talk.channel == "page" and any(each.kind == "late" for each in talk.state.remarks)
    )
    ending.already_submitted(talk, "not_saved" if is_refused else "already_submitted")


def _changed_entry(talk: Talk, field: Field, entries: list[str]) -> str | None:
    texts, held = page.filled(entries), talk.state.answer(field.name)
    if (
        not texts
        or field.verify
        or not field.is_reported
        or declined_by(field, texts[0])
        or (held and held.value == page.value_of(field, texts, talk.context))
    ):
        return None
    return f"{field.title(talk.locale)}: {MASK if field.sensitive else scrubbed(talk, ', '.join(texts))}"
