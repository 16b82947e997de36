"""Reads a post from the plain form."""

import hashlib
import re
from dataclasses import dataclass, field

from flask import request

from voiceform.dialogue.handlers.page import filled
from voiceform.dialogue.inputs import MAX_WORDS, PageSent, printable
from voiceform.dialogue.page_layout import counted_by
from voiceform.dialogue.view import View
from voiceform.fields import RepeatField
from voiceform.forms import Form, Path, parts_of
from voiceform.runtime.photos import PhotoRefused, Picture
from voiceform.web import uploads

# No field's name has a hyphen.
AS_OF = "as-of"
SHOWN = "was-shown"
WRITTEN_IN = "written-in"  # the language of the page that the entries were typed into
# `check` and `draw` change nothing. `save` keeps the entries and does not send the form; so does `leave`,
# on the way to the chat. `begin` asks for a blank page after a receipt.
ONLY = "only-to"
SECOND = "second-form"  # the respondent has been told that this browser has sent one already
ADD, REMOVE, DISCARD = "add-entry", "remove-entry", "remove-photo"
SAVE = "save-at"  # as `save`, and comes back to this field

Entries = dict[Path, list[str]]  # what was typed or ticked

_IN_A_GROUP = re.compile(r"(\w+)\[([0-9]{1,9})\]\..+")


@dataclass
class Post:
    """It is empty for a request that is no post."""

    page: PageSent
    typed: Entries  # with those entries that are too long to be taken
    pictures: dict[Path, list[Picture]] = field(default_factory=dict)
    errors: dict[Path, str] = field(default_factory=dict)  # in what never gets as far as the dialogue

    @property
    def is_blank(self) -> bool:
        return not (self.pictures or any(map(filled, self.typed.values())))

    def cannot_be_drawn(self, form: Form) -> bool:
        """No browser is given back a file or a sensitive entry. Storing a `verify` would use up a try."""
        fields = (form.field_at(path) for path, texts in self.typed.items() if filled(texts))
        return bool(self.pictures) or any(each.sensitive and not each.verify for each in fields)

    @property
    def summary(self) -> str:
        """Equal for two posts just if they are the same in every part."""
        digests = [
            (path, hashlib.sha256(picture.content).hexdigest())
            for path, pictures in self.pictures.items()
            for picture in pictures
        ]
        return repr([request.args.get("language"), list(request.form.lists()), digests])


def read_post(view: View) -> Post:
    uploads.allow_for(view.form)
    form, sent = view.form, request.form
    shown = tuple(filter(form.has, sent[SHOWN].split())) if SHOWN in sent else None
    typed = {path: list(map(printable, texts)) for path, texts in sent.lists() if _is_asked(form, path)}
    # A browser sends nothing for boxes that are all unticked.
    typed |= {path: [] for path in shown or () if path not in typed and _has_boxes(form, path)}
    typed |= _in_this_language(view, typed) | _adding(view)
    entries = {path: texts for path, texts in typed.items() if all(len(text) <= MAX_WORDS for text in texts)}
    page = PageSent(
        entries,
        sent.get(AS_OF, type=int),
        stays=not {ONLY, SAVE, ADD, REMOVE, DISCARD}.isdisjoint(sent),
        removes=_entry_named(form, REMOVE),
        discards=_discarded(view),
        shown=shown,
    )
    post = Post(page, typed, errors=_beyond_the_last(view))
    post.errors |= dict.fromkeys(typed.keys() - entries, view.locale.say("page_too_long", count=MAX_WORDS))
    _read_files(view, post)
    return post


def place_in_hand() -> Path | None:
    """The entry or the field whose button was pressed."""
    sent = request.form
    group, photo_field = sent.get(REMOVE, "").partition("[")[0], sent.get(DISCARD, "").partition(" ")[0]
    return sent.get(ADD) or sent.get(SAVE) or group or photo_field or None


def _is_asked(form: Form, path: str) -> bool:
    is_known = any(each.name == path for each in form.known)
    return form.has(path) and not is_known and form.field_at(path).takes_answer


def _has_boxes(form: Form, path: Path) -> bool:
    return _is_asked(form, path) and form.field_at(path).takes_several


def _in_this_language(view: View, typed: Entries) -> Entries:
    """The entries that a change of language would give another meaning, such as 1.200, written anew."""
    language = request.form.get(WRITTEN_IN)
    if language == view.locale.tag or language not in view.form.languages:
        return {}
    before, rewritten = view.form.context(language, view.scene.now, aloud=False), {}
    for path, texts in typed.items():
        field = view.form.field_at(path)
        if len(texts) == 1 and len(texts[0]) <= MAX_WORDS:
            value = field.from_entry(texts[0], before)
            if value is not None and value != field.from_entry(texts[0], view.context):
                rewritten[path] = [field.to_entry(value, view.context)]
    return rewritten


def _entry_named(form: Form, button: str) -> Path | None:
    path = request.form.get(button, "")
    return path if form.has(path) and not parts_of(path).name else None


def _adding(view: View) -> Entries:
    """The Add button stands for a yes to one more, or for a higher answer to "how many?"."""
    if (path := _entry_named(view.form, ADD)) is None:
        return {}
    group, entry, _ = parts_of(path)
    count = counted_by(view, group or "")
    return {count.name: [str(entry)]} if count else {path: ["true"]}


def _discarded(view: View) -> tuple[str, ...]:
    path, _, handle = request.form.get(DISCARD, "").partition(" ")
    lists = (value for value in view.state.values.values() if path and isinstance(value, list))
    return tuple(each for ids in lists for each in ids if uploads.handle(each) == handle)


def _beyond_the_last(view: View) -> dict[Path, str]:
    errors = {}
    for name, texts in request.form.lists():
        match = _IN_A_GROUP.fullmatch(name)
        group = view.form.by_name.get(match[1]) if match else None
        if match and isinstance(group, RepeatField) and int(match[2]) > group.max and filled(texts):
            errors[group.name] = view.locale.say("page_most_entries", count=group.max)
    return errors


def _read_files(view: View, post: Post) -> None:
    for path in request.files:
        if not (_is_asked(view.form, path) and view.form.field_at(path).takes_photos):
            continue
        for file in uploads.files(path):
            try:
                picture = uploads.picture(file)
            except PhotoRefused as refusal:
                post.errors[path] = refusal.say(view.locale)
            else:
                post.pictures.setdefault(path, []).append(picture)
