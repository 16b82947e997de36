"""A form's remarks in groups, each with the fact that answers it or the makings of one."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import count

from voiceform.dialogue.privacy import MASK
from voiceform.forms import Fact, Form
from voiceform.language import locale_for
from voiceform.language.catalogue import has_locale
from voiceform.store.remarks import StoredRemark
from voiceform.understand import by_topic, is_urgent, read_unasked

MOST_GROUPS = 40

_EXAMPLES = 3
_WORDINGS_TRIED = 8
_LONGEST_SAMPLE = 80


@dataclass(frozen=True)
class RemarkGroup:
    key: str
    title: str
    sessions: int
    examples: list[StoredRemark]  # those that would still get no answer come first
    told: list[Fact]  # what the form would now say to any of them
    is_answered: bool
    name: str  # for a new fact
    about: list[str]


def groups_of(form: Form, remarks: list[StoredRemark]) -> list[RemarkGroup]:
    """The most asked first, but after them those that the form now answers."""
    remarks = [each for each in remarks if _is_a_matter_for_a_fact(each, form)]
    topics = by_topic([(each.text, locale_for(each.language)) for each in remarks])
    groups = [
        _group(form, topic.key, {remarks[at]: word for at, word in topic.words.items()})
        for topic in topics[:MOST_GROUPS]
    ]
    return sorted(groups, key=lambda group: (group.is_answered, -group.sessions))


def _is_a_matter_for_a_fact(said: StoredRemark, form: Form) -> bool:
    alarms = form.urgent.all_words if form.urgent else ()
    is_readable = has_locale(said.language) and said.text != MASK
    return is_readable and not is_urgent(said.text, alarms, locale_for(said.language))


def _group(form: Form, key: str, words: dict[StoredRemark, str]) -> RemarkGroup:
    wordings = {said.text.casefold(): said for said in reversed(words)}
    tried = sorted(wordings.values(), key=lambda said: said.at, reverse=True)[:_WORDINGS_TRIED]
    told = {said: _fact_for(said, form, form.facts) for said in tried}
    left = [said for said in tried if not told[said]]
    own = [word for said, word in words.items() if said.language == form.languages[0]]
    names = _names(Counter(own or words.values()))
    # A story such as "my dog is ill" is told no fact, so only questions can be left unanswered.
    is_answered = any(told.values()) and not any(said.is_question for said in left)
    return RemarkGroup(
        key,
        ", ".join(names),
        len({said.session_id for said in words}),
        sorted(tried, key=lambda said: said not in left)[:_EXAMPLES],
        list({fact.name: fact for fact in told.values() if fact}.values()),
        is_answered,
        _unused_name(form, names[0]),
        _about(form, {said: words[said] for said in left}),
    )


def _names(words: Counter[str]) -> list[str]:
    """The commonest words for a topic, without "dogs" beside "dog"."""
    names: list[str] = []
    for word, _ in words.most_common():
        if not any(word in name or name in word for name in names):
            names.append(word)
    return names[:_EXAMPLES]


def _about(form: Form, words: dict[StoredRemark, str]) -> list[str]:
    """The words for the topic, and as a sample each question that they would not be enough for."""
    about: list[str] = []
    for said, word in sorted(words.items(), key=lambda each: -list(words.values()).count(each[1])):
        is_a_sample = said.is_question and len(said.text) <= _LONGEST_SAMPLE and MASK not in said.text
        for topic in (word, said.text) if is_a_sample else (word,):
            draft = [Fact.model_validate({"name": ":draft", "about": about, "say": "."})] if about else []
            if topic not in about and not _fact_for(said, form, (*form.facts, *draft)):
                about.append(topic)
    return about


def _fact_for(said: StoredRemark, form: Form, facts: tuple[Fact, ...]) -> Fact | None:
    """By the rules that read a call, so that "answered" means that the next caller is told."""
    name = read_unasked(said.text, [], form.context(said.language, said.at, aloud=False), facts=facts).fact
    return next((fact for fact in facts if fact.name == name), None)


def _unused_name(form: Form, title: str) -> str:
    base = "_".join(re.findall(r"\w+", title.lower())[:3]) or "fact"
    names = (base if number == 1 else f"{base}_{number}" for number in count(1))
    return next(name for name in names if all(fact.name != name for fact in form.facts))
