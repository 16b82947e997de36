from datetime import UTC, datetime

from voiceform.fields import Context
from voiceform.language import Utterance, locale_for


def context(tag="en-US", **settings):
    return Context(locale_for(tag), datetime(2027, 3, 5, 9, tzinfo=UTC), **settings)


def find(field, text, tag="en-US", **settings):
    return field.find(Utterance(text), context(tag, **settings))


def values(field, text, tag="en-US", **settings):
    return [found.value for found in find(field, text, tag, **settings)]
