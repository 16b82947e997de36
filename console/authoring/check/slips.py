"""Warns of what loads without an error, but is seldom what the owner meant."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

from babel.core import get_global
from phonenumbers import SUPPORTED_REGIONS, country_code_for_region

from console.authoring.check.finding import Finding
from console.authoring.check.places import placed_fields
from voiceform.fields import Field
from voiceform.fields.choice import ChoiceField, ChoicesField
from voiceform.fields.strings import country_of
from voiceform.fields.time import TimeField
from voiceform.fields.yes_no import YesNoField
from voiceform.forms import Form
from voiceform.forms.problems import Place
from voiceform.language import BUILT_IN, locale_for

_RUN_TOGETHER = re.compile(r"[/|;,\n]|\s[-*•]")
_IN_CURLY_QUOTES = re.compile("[\u201c\u201d\u201e\u2018\u2019].*[\u201c\u201d\u2018\u2019]")
_HALF_DAY = timedelta(hours=12)


def slip_findings(form: Form, now: datetime) -> Iterator[Finding]:
    for place, field, _ in placed_fields(form):
        if isinstance(field, ChoiceField | ChoicesField):
            yield from _options(field, (*place, "options"), form.languages)
        elif isinstance(field, TimeField):
            yield from _overnight(field, (*place, "max"))
        elif "country" in type(field).model_fields and "country" not in field.model_fields_set:
            yield from _abroad(field, place, form, now)


def starts_with_no(labels: Sequence[str]) -> bool:
    """Whether a menu begins with No and Yes, in that order, in any built-in language."""
    first_two = [label.casefold().strip(". ") for label in labels[:2]]
    menus = (YesNoField(name="any").menu(locale_for(tag)) for tag in BUILT_IN)
    return len(first_two) == 2 and any(
        first_two == [no.label.casefold(), yes.label.casefold()] for yes, no in menus
    )


def _options(field: ChoiceField | ChoicesField, place: Place, languages: Sequence[str]) -> Iterator[Finding]:
    values = [option.value for option in field.options]
    # One box to tick is a fair question; a choice of one is not.
    if (
        len(values) == 1
        and not field.options_from
        and (not field.takes_several or _RUN_TOGETHER.search(values[0]))
    ):
        fix = 'Write a list, such as [Red, Blue], or begin each line with "- ", space included.'
        yield Finding(place, f'"{field.name}" has only one option, "{values[0][:60]}". {fix}')
    if quoted := next(filter(_IN_CURLY_QUOTES.fullmatch, values), None):
        cause = f"The curly quotes of {quoted[:60]} are part of the value, and would be stored with it."
        yield Finding((*place, values.index(quoted)), f"{cause} Use straight quotes, or none.")
    menus = ([item.label for item in field.menu(locale_for(tag))] for tag in languages)
    if not (field.takes_several or field.shuffle) and any(map(starts_with_no, menus)):
        cause = f'"{field.name}" has the key 1 for No, where callers are used to 1 for Yes.'
        yield Finding(place, f"{cause} Put Yes first, or use type: yes_no.")


def _overnight(field: TimeField, place: Place) -> Iterator[Finding]:
    if not (field.min and field.max and "00:00" < field.max < field.min):
        return
    first, last = (datetime.combine(datetime.min, time.fromisoformat(end)) for end in (field.min, field.max))
    if first - last < _HALF_DAY:
        cause = f'"{field.name}" runs from {field.min} through midnight to {field.max} the next day.'
        fix = f"Did you mean {last + _HALF_DAY:%H:%M}?" if last.hour < 12 else "Are min and max swapped?"
        yield Finding(place, f"{cause} {fix}")


def _abroad(field: Field, place: Place, form: Form, now: datetime) -> Iterator[Finding]:
    zone = get_global("zone_aliases").get(form.timezone, form.timezone)
    here = get_global("zone_territories").get(form.timezone) or get_global("zone_territories").get(zone)
    if here not in SUPPORTED_REGIONS:
        return  # UTC, for one
    for language in form.languages:
        assumed = country_of(None, form.context(language, now))
        dials_alike = country_code_for_region(assumed) == country_code_for_region(here)
        if assumed != here and not (field.type == "phone" and dials_alike):
            cause = f'"{field.name}" has no country, so in {language} it is read as {assumed}'
            yield Finding(place, f"{cause}, though the time zone is in {here}. Add country: {here}.")
            return
