"""Photos. They count whenever they come, even after a call that asked for one by text has ended."""

from dataclasses import replace

from voiceform.dialogue.effects import AskForPhoto, PhotoAdded
from voiceform.dialogue.handlers import aside, stale
from voiceform.dialogue.inputs import Arrival, Words
from voiceform.dialogue.slots import Answer, ReadBy, Reopened
from voiceform.dialogue.state import Remark
from voiceform.dialogue.talk import Talk
from voiceform.fields import Field, PhotoField


def ask_by_text(talk: Talk, field: Field) -> None:
    """A call cannot carry a picture, and does not wait for one."""
    number = _number(talk)
    if _requested(talk):  # one at a time, or nothing would tell which question a picture answers
        talk.state.request(field.name)
    elif number and talk.scene.may_text(number):
        talk.state.request(field.name)
        talk.effects.append(AskForPhoto(number, field.name))
        talk.say("photo_by_text")
    else:
        talk.say("photo_impossible")
        (talk.state.leave_unresolved if field.required else talk.state.skip)(field.name)


def on_message(talk: Talk, message: Words) -> bool:
    """Take a picture message. True if its caption is still to be read, as the reply to the open question."""
    question, changes = talk.question, talk.state.changes
    stands_alone = talk.state.is_over or (message.during_call and question is None)
    is_a_reply = bool(message.text) and not stands_alone and _may_caption_reply(talk)
    on_photos(talk, message, in_passing=stands_alone)
    if is_a_reply:
        return True
    aside.keep(talk, "photo", message.text)
    if stands_alone:
        talk.settled = True
    elif question and talk.state.changes == changes and not stale.is_stale(talk, question):
        aside.resume(talk)
    return False


def on_photos(talk: Talk, message: Words | Arrival, *, in_passing: bool = False) -> None:
    """Keep what a field can take, and say what became of the rest."""
    field = _wanting(talk)
    if field is None:
        talk.say("no_photo_wanted")
        _note_loss(talk)
        return
    before, was_requested = _held(talk, field), talk.state.is_requested(field.name)
    is_whole = not message.photos or add(talk, field, message.photos, in_passing=in_passing)
    if added := set(_held(talk, field)) - set(before):
        talk.say("photo_received" if len(added) == 1 else "photos_received")
        if talk.state.submitted:
            talk.say("photo_added")
            talk.effects.append(PhotoAdded())
        if was_requested and (others := _requested(talk)) and (number := _number(talk)):
            talk.effects.append(AskForPhoto(number, others[0].name))
    faults = dict.fromkeys(message.faults if is_whole else (*message.faults, "not_fetched"))
    talk.say(*("too_many_photos" if fault == "not_fetched" else f"photo_{fault}" for fault in faults))
    if faults:
        _note_loss(talk)


def add(talk: Talk, field: Field, photos: tuple[str, ...], *, in_passing: bool = False) -> bool:
    """False if some had to be left out. Someone who has gone back to the question is replacing theirs."""
    assert isinstance(field, PhotoField)
    is_replacing = isinstance(talk.state.slot(field.name), Reopened) and talk.channel != "page"
    ids = list(dict.fromkeys([*(() if is_replacing else _held(talk, field)), *photos]))
    read_by: ReadBy = "page" if talk.channel == "page" else "rule"
    answer = Answer(ids[: field.max], "", talk.channel, read_by, confirmed=True)
    (talk.state.attach if in_passing else talk.state.settle)(field.name, answer)
    return len(ids) <= field.max


def discard(talk: Talk, photos: tuple[str, ...]) -> None:
    for field in talk.askable() if photos else ():
        held = talk.state.answer(field.name)
        if field.takes_photos and held and isinstance(held.value, list) and set(held.value) & set(photos):
            if kept := [each for each in held.value if each not in photos]:
                talk.state.settle(field.name, replace(held, value=kept))
            else:
                talk.state.clear(field.name)


def _may_caption_reply(talk: Talk) -> bool:
    """Words under one more picture, such as "from the side", are no answer to the question after it."""
    field, asked = _wanting(talk), talk.field
    if field is None:
        return True
    return asked is not None and talk.form.position(asked.name) < talk.form.position(field.name)


def _wanting(talk: Talk) -> Field | None:
    """The one that was asked for; or else the one that got the last photo, or the first that has none."""
    if talk.state.is_over and not talk.state.submitted:
        return None
    fields = [field for field in talk.askable() if field.takes_photos]
    asked = [each for each in fields if talk.question and each.name == talk.question.path]
    answered = [each for each in fields if _held(talk, each)]
    return next(iter([*asked, *_requested(talk), *reversed(answered), *fields]), None)


def _requested(talk: Talk) -> list[Field]:
    return [field for field in talk.askable() if talk.state.is_requested(field.name)]


def _held(talk: Talk, field: Field) -> list[str]:
    answer = talk.state.answer(field.name)
    return answer.value if answer and isinstance(answer.value, list) else []


def _number(talk: Talk) -> str | None:
    return talk.state.mobile or talk.scene.number


def _note_loss(talk: Talk) -> None:
    talk.state.add_remark(Remark("photo", talk.locale.say("photo_not_kept"), talk.channel, 0))
