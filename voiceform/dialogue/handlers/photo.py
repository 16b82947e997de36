"""Photos. They count whenever they come, even after a call that asked for one by text has ended."""

from dataclasses import replace

from voiceform.dialogue.effects import AskForPhoto
from voiceform.dialogue.handlers import aside
from voiceform.dialogue.slots import Answer, ReadBy
from voiceform.dialogue.state import Remark
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, PhotoField


def ask_by_text(talk: Talk, field: Field) -> None:
    """A call cannot carry a picture, and does not wait for one."""
    number = talk.scene.number
    if number and talk.scene.may_text(number):
        talk.state.request(field.name)
        talk.effects.append(AskForPhoto(number, field.name))
        talk.say("photo_by_text")
        return
    talk.say("photo_impossible")
    if field.required:
        talk.state.leave_unresolved(field.name)
    else:
        talk.state.skip(field.name)


def on_message(talk: Talk, photos: tuple[str, ...], caption: str) -> bool:
    """Take the photos. True if the caption is still to be read, as the reply to another question."""
    is_about_them = talk.state.is_over or talk.field is None or talk.field.takes_photos
    on_photos(talk, photos)
    if is_about_them:
        aside.keep(talk, "photo", caption)
    talk.settled = talk.state.is_over
    return bool(caption) and not is_about_them


def on_photos(talk: Talk, photos: tuple[str, ...]) -> None:
    field = _wanting(talk)
    if field is None:
        talk.say("no_photo_wanted")
        talk.state.add_remark(Remark("photo", talk.locale.say("one_photo", count=1), talk.channel, 0))
    else:
        talk.say("photo_received" if add(talk, field, photos) else "too_many_photos")


def add(talk: Talk, field: Field, photos: tuple[str, ...]) -> bool:
    """False if some had to be left out."""
    assert isinstance(field, PhotoField)
    held = talk.state.answer(field.name)
    ids = list(dict.fromkeys([*(held.value if held and isinstance(held.value, list) else ()), *photos]))
    read_by: ReadBy = "page" if talk.channel == "page" else "rule"
    talk.state.settle(field.name, Answer(ids[: field.max], "", talk.channel, read_by, confirmed=True))
    return len(ids) <= field.max


def discard(talk: Talk, photos: tuple[str, ...]) -> None:
    for field in talk.askable() if photos else ():
        held = talk.state.answer(field.name)
        if field.takes_photos and held and isinstance(held.value, list) and set(held.value) & set(photos):
            if kept := [each for each in held.value if each not in photos]:
                talk.state.settle(field.name, replace(held, value=kept))
            else:
                talk.state.clear(field.name)


def _wanting(talk: Talk) -> Field | None:
    """The one that was asked for; or else the one that got the last photo, or the first that has none."""
    state, fields = talk.state, [field for field in talk.askable() if field.takes_photos]
    asked = talk.question.path if talk.question else None
    requested = [each for each in fields if each.name == asked or state.is_requested(each.name)]
    answered = [each for each in fields if state.answer(each.name)]
    return next(iter([*requested, *reversed(answered), *(() if state.is_over else fields)]), None)
