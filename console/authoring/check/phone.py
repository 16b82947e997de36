"""Warns of what reads well in a file, but goes badly on a call or by text."""

import re
from collections.abc import Iterator, Sequence

from console.authoring.check.estimates import seconds_to_say
from console.authoring.check.finding import Finding
from console.authoring.check.places import placed_fields
from voiceform.fields import Field, MenuItem, Note
from voiceform.forms import Form
from voiceform.forms.conditions import Condition, kind_held
from voiceform.forms.problems import Place
from voiceform.language import Locale, locale_for
from voiceform.language.utterance import words_in
from voiceform.runtime.carrier_keywords import CARRIER_KEYWORDS

MAX_MENU = 9
MAX_SECONDS = 15


def phone_findings(form: Form) -> Iterator[Finding]:
    for language in form.languages:
        locale = locale_for(language)
        if form.greeting and (seconds := seconds_to_say(form.greeting.say(language), locale)) > MAX_SECONDS:
            yield Finding(("greeting",), f"The greeting takes about {seconds:.0f} s to say. Shorten it.")
        for own_place, field, _ in placed_fields(form):
            yield from _question(field, own_place, locale)
            menu = field.menu(locale)
            if menu and isinstance(menu[0].value, str):
                place = (*own_place, "options")
                yield from _menu(field, menu, place)
                yield from _alike(menu, place, locale)
    yield from _time_zone(form)


def _question(field: Field, place: Place, locale: Locale) -> Iterator[Finding]:
    if (seconds := seconds_to_say(field.own_question(locale), locale)) > MAX_SECONDS:
        cause = f'"{field.name}" is a long question, taking about {seconds:.0f} s to say.'
        yield Finding((*place, "question"), f"{cause} Keep to {MAX_SECONDS} s: move background to why.")
    if isinstance(field, Note) and not (field.question or field.label):
        yield Finding(place, f'The note "{field.name}" has nothing to say. Put its text in "question".')
    if field.sensitive and field.criteria:
        cause = "No model sees a sensitive answer, so its criteria are never judged."
        yield Finding((*place, "criteria"), f"{cause} Use pattern or valid_if.")


def _menu(field: Field, menu: Sequence[MenuItem], place: Place) -> Iterator[Finding]:
    clashes = [
        (key, item.label)
        for key, item in enumerate(menu, 1)
        if item.label.isdecimal() and item.label != str(key) and 0 < int(item.label[:9]) <= len(menu)
    ]
    if clashes:
        key, label = clashes[0]
        cause = f'The option "{label}" has the key {key}; key {label} picks another.'
        if all(item.label.isdecimal() for item in menu):
            effect = "By text the scale is shown without keys, and on a call such a key is read back."
            yield Finding(place, f"{cause} {effect} Use type: integer, with min and max.")
            return
        yield Finding((*place, key - 1), f"{cause} Add a word to each number, or use type: integer.")
    if len(menu) > MAX_MENU:
        cause = f'"{field.name}" has a long menu: {len(menu)} options, which a caller hears eight at a time.'
        yield Finding(place, f"{cause} Keep to {MAX_MENU}, or narrow them down with an earlier question.")
    for index, item in enumerate(menu):
        keywords = [
            word for word in (item.label, *item.also) if word.upper().strip(".! ") in CARRIER_KEYWORDS
        ]
        if keywords:
            cause = f'"{keywords[0]}" is a carrier keyword: texting it unsubscribes, or gets a stock reply.'
            yield Finding((*place, index), f'{cause} Add a word, as in "{keywords[0]} my order".')


def _alike(menu: Sequence[MenuItem], place: Place, locale: Locale) -> Iterator[Finding]:
    heard: dict[str, tuple[int, str]] = {}
    for index, item in enumerate(menu):
        for words in (item.label, *item.also):
            other, its_words = heard.setdefault(sound_of(words, locale), (index, words))
            if other != index:
                cause = (
                    f'The options "{its_words}" and "{words}" sound alike, so a caller may get the wrong one.'
                )
                yield Finding((*place, index), f"{cause} Reword one.")
                break


def sound_of(words: str, locale: Locale) -> str:
    """Equal for words that a recogniser confuses."""
    sound = " ".join(words_in(words))
    for spelling, said in locale.grammar(_sound_rules):
        sound = spelling.sub(said, sound)
    return re.sub(r"[\s'.,!?()-]", "", sound) or words


def _sound_rules(locale: Locale) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(spelling), said) for spelling, said in locale.data["sound_alike"]]


def _time_zone(form: Form) -> Iterator[Finding]:
    if "timezone" in form.model_fields_set:
        return
    fix = "Add one, such as timezone: America/New_York."
    if form.hours:
        yield Finding(("hours",), f"The form has no timezone, so these hours are in UTC. {fix}")
        return
    for place, field, _ in placed_fields(form):
        reads_clock = any(Condition(source).reads_clock for source in field.expressions().values())
        if reads_clock or (field.takes_answer and kind_held(field) == "date"):
            cause = 'The form has no timezone, so "today" and the time of day are reckoned in UTC.'
            yield Finding(place, f"{cause} {fix}")
            return
