"""Says answers back: in passing, to have them confirmed, and in the summary."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from voiceform.dialogue.privacy import MASK
from voiceform.dialogue.render.phrases import phrase
from voiceform.dialogue.slots import Answer, Pending
from voiceform.dialogue.view import View
from voiceform.fields import Field, Value
from voiceform.forms import Path, parts_of

_LONGEST = 300  # characters of one answer in a summary
_MOST_PARTS = 5  # of one sentence
_STOPS = ".。!！"


def acknowledgement(view: View, paths: tuple[Path, ...], asked: Path | None) -> str:
    """What was asked for is said back only where it could have been misread."""
    fields = [view.field_at(path) for path in paths if view.state.answer(path)]
    told = [
        field
        for field in fields
        if field.is_reported and not field.sensitive and (field.name != asked or _may_be_misread(view, field))
    ]
    if not told:
        return phrase(view, "noted") if view.rules.aloud else ""
    alone = asked if [field.name for field in told] == [asked] else None
    return view.locale.sentences(*_with_entries(view, told, "in_passing", alone, asked))


def already_answered(view: View, path: Path) -> str:
    field = view.field_at(path)
    told = None if field.sensitive or view.is_withheld(path) else _listed(view, field)
    return view.locale.sentences(phrase(view, "already_answered"), told)


def misheard(view: View, field: Field, value: Value) -> str:
    spelled = field.spelled(value, view.context)
    if view.rules.aloud and not field.sensitive and spelled != field.spoken(value, view.context):
        return phrase(view, "i_had", value=spelled)
    return phrase(view, "sorry")


def read_back(view: View, paths: Sequence[Path], asked: Path | None, *, masked: bool = True) -> str:
    field, slot = view.field_at(paths[0]), view.state.slot(paths[0])
    assert isinstance(slot, Pending)
    if slot.offered:
        return phrase(view, "offer_statement", label=label(view, field), value=_shown(view, field))
    if field.sensitive:
        said = [phrase(view, "i_heard", value=MASK if masked else _shown(view, field))]
    elif view.rules.aloud and view.tries(field.name).refused:
        said = [phrase(view, "i_heard", value=field.spelled(slot.answer.value, view.context).rstrip(".。"))]
    else:
        alone = asked if len(paths) == 1 else None
        said = _with_entries(view, [view.field_at(path) for path in paths], "i_heard", alone, asked)
    return view.locale.sentences(*said, phrase(view, "is_that_right"))


def summary(view: View, since: int | None) -> str:
    """Go over the answers; after a correction, over what has changed and no more. A screen gets a list."""
    state, locale, fields = view.state, view.locale, view.askable()
    fields = [view.field_at(field.name) for field in fields if field.is_reported]
    new = [field for field in fields if (answer := state.answer(field.name)) and answer.change > (since or 0)]
    withheld = [label(view, field) for field in new if view.is_withheld(field.name)]
    told = [
        field for field in new if not view.is_withheld(field.name) and not _just_confirmed(view, field, since)
    ]
    unresolved, declined = (state.unresolved, state.declined) if since is None else ({}, {})
    told = [field for field in told if not field.verify]
    lacking = [field for field in fields if field.name in unresolved]
    if view.rules.aloud:
        lines = _with_entries(view, told, "i_have", None, None)
        if lacking:
            lines.append(
                phrase(view, "still_open", labels=locale.all_of([label(view, each) for each in lacking]))
            )
    else:
        listed = {*(field.name for field in (*told, *lacking)), *declined}
        lines = [
            line
            for heading, run in _by_entry(view, [field for field in fields if field.name in listed])
            for line in (*heading, *(_listed(view, field) for field in run))
        ]
    before = [phrase(view, "from_before", labels=locale.all_of(withheld))] if withheld else []
    opening = [phrase(view, "summary_opening")] if lines and since is None else []
    return "\n".join(
        [*before, *opening, *lines, phrase(view, "summary_question" if since is None else "summary_again")]
    )


def label(view: View, field: Field) -> str:
    """A field's label, to stand inside a sentence."""
    title = _title(view, field)
    is_plain = title[1:2].islower() and title[1:] == title[1:].lower() and view.locale.data["lower_labels"]
    return title[0].lower() + title[1:] if is_plain else title


def entry_name(view: View, entry: Path) -> str:
    """An entry's number and its first answer, by which it is known: "person 2, Ben"."""
    group, index, _ = parts_of(entry)
    numbered = phrase(view, "entry", label=label(view, view.field_at(str(group))), index=index)
    own = [each for each in view.nearby(entry) if parts_of(each.name).group and view.state.answer(each.name)]
    told = [each for each in own[:1] if not (each.sensitive or view.is_withheld(each.name))]
    return view.locale.say("comma").join([numbered, *(_shown(view, each) for each in told)])


def _by_entry(view: View, fields: Sequence[Field]) -> Iterator[tuple[list[str], list[Field]]]:
    """Runs of fields, each with the heading of its entry if it has one."""
    for (group, entry), run in groupby(fields, key=lambda field: parts_of(field.name)[:2]):
        name = group and phrase(view, "entry", label=_title(view, view.field_at(group)), index=entry)
        yield [phrase(view, "entry_heading", entry=name)] if name else [], list(run)


def _with_entries(
    view: View, fields: list[Field], frame: str, alone: Path | None, asked: Path | None
) -> list[str]:
    """An entry is named only if it is not the one in hand."""
    lines: list[str] = []
    for heading, run in _by_entry(view, fields):
        is_named = heading and parts_of(run[0].name)[:2] != parts_of(asked or "")[:2]
        lines += (
            [*heading, *_sentences(view, run, "in_entry")]
            if is_named
            else _sentences(view, run, frame, alone)
        )
    return lines


def _answer(view: View, field: Field) -> Answer:
    answer = view.state.answer(field.name)
    assert answer
    return answer


def _sentences(view: View, fields: Sequence[Field], frame: str, alone: Path | None = None) -> list[str]:
    """Short values share a sentence. `alone` is a field that needs no label, as it has just been asked."""
    sentences: list[str] = []
    parts: list[str] = []
    for field in fields:
        text, is_whole = _said(view, field, needs_label=field.name != alone)
        if parts and (is_whole or len(parts) == _MOST_PARTS):
            sentences.append(phrase(view, frame, value=view.locale.say("comma").join(parts)))
            parts = []
        (sentences if is_whole else parts).append(text)
    if parts:
        sentences.append(phrase(view, frame, value=view.locale.say("comma").join(parts)))
    return [each[0].upper() + each[1:] for each in sentences]


def _said(view: View, field: Field, *, needs_label: bool) -> tuple[str, bool]:
    """An answer in words, and whether they make a sentence of their own."""
    if field.sensitive:
        return phrase(view, "have_secret", label=label(view, field)), True
    value = view.values[field.name]
    own = field.said_back(value, view.context)
    if own and not (needs_label and _has_a_twin(view, field, own)):
        return own, own[-1] in _STOPS
    if not needs_label and field.takes_a_statement:
        return phrase(view, "you_said", value=_shown(view, field)), True
    if not needs_label and not isinstance(value, bool):
        return _shown(view, field), False
    is_quoted = field.takes_a_statement or isinstance(value, bool)
    shown = _shown(view, field).lower() if isinstance(value, bool) else _shown(view, field)
    name = "labelled_words" if is_quoted else "labelled"
    return phrase(view, name, label=label(view, field), value=shown), is_quoted


def _has_a_twin(view: View, field: Field, words: str) -> bool:
    """Whether another field would say the same value in the same words, as two ages would."""
    value, alike = (
        view.values[field.name],
        (each for each in view.form.beside(field.name) if each.type == field.type),
    )
    return any(each.name != field.name and each.said_back(value, view.context) == words for each in alike)


def _listed(view: View, field: Field) -> str:
    if view.state.answer(field.name) is None:
        why = view.state.declined.get(field.name)
        shown = phrase(view, f"{why}_label" if why else "not_settled")
    else:
        shown = phrase(view, "given") if field.sensitive else _shown(view, field)
    return phrase(view, "line", label=_title(view, field), value=shown)


def _may_be_misread(view: View, field: Field) -> bool:
    answer = _answer(view, field)
    is_keyed_option = answer.read_by == "keypad" and field.menu(view.locale)
    if field.takes_any_words or is_keyed_option or isinstance(answer.value, bool):
        return False
    return view.rules.aloud or _shown(view, field).casefold() not in answer.words.casefold()


def _just_confirmed(view: View, field: Field, since: int | None) -> bool:
    if since is None and parts_of(field.name).group:
        return False  # an entry is known by its name
    is_confirmed = view.rules.aloud and _answer(view, field).confirmed
    return is_confirmed and (field.read_back_at_once or since is not None)


def _shown(view: View, field: Field) -> str:
    shown = " ".join(view.shown(field, view.values[field.name]).splitlines()).rstrip(".。")
    return shown if len(shown) <= _LONGEST else shown[:_LONGEST] + "…"


def _title(view: View, field: Field) -> str:
    return field.title(view.locale).rstrip("?？:： ")
