"""Words about an entry of a repeat group: "no, the second one is nine", "remove Ben", "add another"."""

from collections import Counter
from dataclasses import replace

from voiceform.dialogue.handlers import accept, answer, aside, command
from voiceform.dialogue.lines import Phrase
from voiceform.dialogue.questions import AskField, Question, Summary
from voiceform.dialogue.talk import Talk
from voiceform.fields import ChoiceField, Field, NameField, RepeatField
from voiceform.forms import Path, PathParts, parts_of
from voiceform.language import Utterance
from voiceform.understand import AboutEntry, Entries, Reading, is_correction, read_entry


def on_words(talk: Talk, question: Question, words: str) -> bool:
    """False if the words are not about an entry, and so are still to be read."""
    if not talk.plan.entries or talk.plan.gate or talk.private:
        return False
    in_hand = parts_of(question.path or "")
    for group in _likeliest_first(talk, in_hand.group, words):
        about = read_entry(words, _entries(talk, group, in_hand), talk.locale)
        if about and _act(talk, question, group, about, words):
            return True
    return False


def _likeliest_first(talk: Talk, in_hand: str | None, words: str) -> list[RepeatField]:
    """One that the words name, then the one in hand, then the latest."""
    groups = [each for each in reversed(talk.plan.fields) if isinstance(each, RepeatField)]
    begun = [each for each in groups if each.name == in_hand or not _is_untouched(talk, each.name, 1)]
    said = words.casefold()
    return sorted(
        begun, key=lambda each: (each.title(talk.locale).casefold() not in said, each.name != in_hand)
    )


def _entries(talk: Talk, group: RepeatField, in_hand: PathParts) -> Entries:
    def values_of(kind: type[Field]) -> list[tuple[int, str]]:
        fields = [each for each in group.fields if isinstance(each, kind)]
        values = [
            (entry["index"], entry[field.name], field)
            for field in fields[:1]
            for entry in talk.plan.entries[group.name]
            if field.name in entry and not field.sensitive
        ]
        times = Counter(value for _, value, _ in values)
        return [
            (index, field.written(value, talk.context))
            for index, value, field in values
            if times[value] == 1 and not talk.is_withheld(PathParts(group.name, index, field.name).path)
        ]

    count = len(talk.plan.entries[group.name])
    own = in_hand.entry if in_hand.group == group.name and in_hand.name else None
    return Entries(group.title(talk.locale), count, own, values_of(NameField), values_of(ChoiceField))


def _act(talk: Talk, question: Question, group: RepeatField, about: AboutEntry, words: str) -> bool:
    count = len(talk.plan.entries[group.name])
    if about.wish == "none_left":
        return _close_group(talk, question, group, words)
    if about.wish == "add":
        return _add(talk, question, group, words)
    if about.entry is None or not 0 < about.entry <= count:
        if about.wish:
            talk.say("no_such_entry")
            aside.resume(talk)
        return bool(about.wish)
    if about.wish == "remove":
        command.offer_removal(talk, PathParts(group.name, about.entry, "").path)
        return True
    return _correct(talk, question, _fields_of(talk, group.name, about.entry), about, words)


def _correct(talk: Talk, question: Question, fields: list[Field], about: AboutEntry, words: str) -> bool:
    paths = [field.name for field in fields]
    if isinstance(question.about, AskField) and not about.objects:
        asked = talk.field_at(question.about.path)
        if asked.name in paths and _takes_bare_words(asked):  # "Ben is nine", to "How old is Ben?"
            reading = answer.read(talk, asked, about.rest)
            if reading.sure and asked.name in reading.values:
                answer.on_reading(talk, question.about, words, reading)
                return True
        is_news = asked.takes_any_words and _changes_an_answer(talk, question, fields, about.rest)
        if not is_news and asked.takes_any_words and _is_another_entrys(asked, paths):
            is_correcting = is_correction(words, talk.locale) or about.disagrees
            if not (is_correcting and _read(talk, question, fields, about.rest).values):
                return _take_in_doubt(talk, question.about, words)
        is_late = about.disagrees and _changes_the_last_answer(talk, question, fields, about.rest)
        if not (is_news or is_late) and _may_be_the_answer(talk, asked, paths, about, words):
            return False
    reading = _read(talk, question, fields, about.rest)
    if reading.values:
        _set_aside_read_back(talk, question, reading)
        accept.take(talk, reading.values, words, "rule", sure=reading.sure)
    elif reading.field:
        command.revisit(talk, talk.field_at(reading.field))
    elif about.objects or (about.disagrees and isinstance(question.about, Summary)):
        command.ask_which_field(talk, fields)
    else:
        return False
    return True


def _changes_the_last_answer(talk: Talk, question: Question, fields: list[Field], rest: str) -> bool:
    """Then the "no" of "no, the second one is nine" is not the reply to "Is there another one?"."""
    values = _read(talk, question, fields, rest).values
    return any(path in question.follows and talk.values.get(path) != value for path, value in values.items())


def _may_be_the_answer(talk: Talk, asked: Field, paths: list[Path], about: AboutEntry, words: str) -> bool:
    """As "Ann has one" is to "How many cars?", and "Ben, nine" to "And the next name?"."""
    if asked.name in paths or not paths:
        return True
    if is_correction(words, talk.locale) or (about.disagrees and not asked.weighs_whole_reply):
        return False
    is_alike = parts_of(asked.name).group == parts_of(paths[0]).group
    if is_alike and _takes_bare_words(asked) and asked.name in answer.read(talk, asked, about.rest).values:
        return False  # "Ben is nine", to "How old is Cy?"
    return asked.takes_any_words or asked.name in answer.read(talk, asked, words).values


def _changes_an_answer(talk: Talk, question: Question, fields: list[Field], rest: str) -> bool:
    """As "Ben is nine" or "Ben is nine, not eight" does if he was eight, although it fits a free answer."""
    plain = [field for field in fields if _takes_bare_words(field) and not field.read_back_at_once]
    held = {field.name: talk.values[field.name] for field in plain if field.name in talk.values}
    reading = _read(talk, question, plain, rest) if held else Reading()
    for path in held.keys() & reading.values.keys():
        if talk.is_withheld(path):  # what it was must make no difference, or guesses could be tested
            return reading.sure
        mentioned = [one.value for one in talk.field_at(path).find(Utterance(rest), talk.context)]
        if reading.values[path] != held[path] and (reading.sure or held[path] in mentioned):
            return True
    return False


def _is_another_entrys(asked: Field, paths: list[Path]) -> bool:
    return bool(paths) and asked.name not in paths and parts_of(asked.name).group == parts_of(paths[0]).group


def _take_in_doubt(talk: Talk, about: AskField, words: str) -> bool:
    """To "What is Cy's job?", "Ben is a cook" may be no answer at all, so it is read back."""
    reading = answer.read_reply(talk, about, words)
    if reading.command or about.path not in reading.values:
        return False
    answer.on_reading(talk, about, words, replace(reading, sure=False))
    return True


def _read(talk: Talk, question: Question, fields: list[Field], rest: str) -> Reading:
    """A value with no label is for the field that has just been talked of, or the only one that it fits."""
    paths = [field.name for field in fields]
    labelled = answer.read_check(talk, rest, paths)
    values = {path: value for path, value in labelled.values.items() if path in paths}
    if values or labelled.field in paths:
        return Reading(values, labelled.sure, field=labelled.field if labelled.field in paths else None)
    readings = {field.name: answer.read(talk, field, rest) for field in fields if _takes_bare_words(field)}
    fitting = [path for path, reading in readings.items() if path in reading.values]
    talked_of = {parts_of(path).name for path in (*question.follows, question.path or "")}
    likely = [path for path in fitting if parts_of(path).name in talked_of] or fitting
    if len(likely) != 1:
        return Reading()
    reading = readings[likely[0]]
    return Reading({likely[0]: reading.values[likely[0]]}, sure=reading.sure and len(fitting) == 1)


def _takes_bare_words(field: Field) -> bool:
    """The "no" that opens a correction is not a yes/no answer."""
    return not (field.takes_any_words or field.weighs_whole_reply or field.takes_photos)


def _set_aside_read_back(talk: Talk, question: Question, reading: Reading) -> None:
    """ "No, the second one is nine" says that the nine being read back went to the wrong entry."""
    path = question.path
    held = talk.state.answer(path) if path and talk.state.is_pending(path) else None
    if path and held and path not in reading.values and held.value in reading.values.values():
        talk.state.take_back(path)


def _add(talk: Talk, question: Question, group: RepeatField, words: str) -> bool:
    count, asked = len(talk.plan.entries[group.name]), talk.field
    if (
        asked
        and isinstance(question.about, AskField)
        and asked.name in answer.read(talk, asked, words).values
    ):
        return False
    counter = accept.counter_of(talk, group.name)
    if count >= group.max or (group.count and counter is None):
        talk.say("no_more_entries")
        aside.resume(talk)
    elif counter is None:
        another = talk.field_at(PathParts(group.name, count + 1, "").path)
        accept.record(talk, another, True, words, "rule", sure=True)
    else:
        value = counter.parse(str(count + 1), talk.context)
        objection = Phrase("no_more_entries")
        talk.say(objection if value is None else accept.offer(talk, counter, value, words, "rule", sure=True))
    return True


def _close_group(talk: Talk, question: Question, group: RepeatField, words: str) -> bool:
    """ "That's all", where an entry has been opened by mistake."""
    own, entry, name = parts_of(question.path or "")
    another: Path = PathParts(group.name, entry, "").path
    is_last = own == group.name and entry >= len(talk.plan.entries[group.name])
    if not (is_last and talk.applies(another) and (not name or _is_untouched(talk, group.name, entry))):
        return False
    accept.record(talk, talk.field_at(another), False, words, "rule", sure=True)
    return True


def _is_untouched(talk: Talk, group: str, entry: int) -> bool:
    paths = (PathParts(group, entry, name).path for name in talk.form.item_at(group).inner)
    return not any(map(talk.state.answer, paths))


def _fields_of(talk: Talk, group: str, entry: int) -> list[Field]:
    return [each for each in talk.nearby(PathParts(group, entry, "").path) if parts_of(each.name).group]
