"""Reads words as a field does, on a Wednesday: 3 March 2027, at ten in the morning."""

from datetime import datetime
from zoneinfo import ZoneInfo

from voiceform.fields import Context
from voiceform.language import Utterance, locale_for

NOW = datetime(2027, 3, 3, 10, tzinfo=ZoneInfo("America/New_York"))


def context(tag="en-US", now=NOW, aloud=True):
    return Context(locale_for(tag), now, aloud)


def find(field, text, tag="en-US", **options):
    return field.find(Utterance(text), context(tag, **options))


def only(field, text, tag="en-US", **options):
    [found] = find(field, text, tag, **options)
    return found


def table(rows):
    """Rows of "tag | words | expected", as parameters."""
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows.strip().splitlines()]
