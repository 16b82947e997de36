"""A table booking to read answers against. It is Monday 1 March 2027."""

from datetime import UTC, datetime

from voiceform.fields import FIELD_TYPES, Context
from voiceform.language import locale_for
from voiceform.understand import read_answer, read_confirmation

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)
TOMORROW, FRIDAY, SATURDAY = "2027-03-02", "2027-03-05", "2027-03-06"
LANGUAGES = {"en": "en-US", "gb": "en-GB", "ja": "ja-JP", "es": "es-ES", "fr": "fr-FR", "de": "de-DE"}


def context(language="en"):
    return Context(locale_for(LANGUAGES[language]), NOW)


def field(type, name="answer", **settings):
    return FIELD_TYPES[type].model_validate({"name": name, "type": type, **settings})


def text(words):
    return dict(zip(("en", "ja", "es", "fr", "de"), words.split("|"), strict=True))


SEATS = [
    {"value": "indoors", "label": text("Indoors|店内|Interior|Intérieur|Drinnen")},
    {
        "value": "terrace",
        "label": text("Terrace|テラス|Terraza|Terrasse|Terrasse"),
        "also": {"en": ["outside"]},
    },
]
BOOKING = {
    each.name: each
    for each in (
        field("integer", "guests", label=text("Guests|人数|Personas|Personnes|Personen"), min=1, max=12),
        field("date", "day", label=text("Day|日付|Día|Jour|Tag"), when="future"),
        field("time", "time", label=text("Time|時間|Hora|Heure|Uhrzeit"), min="17:00", max="22:00"),
        field("choice", "seating", label=text("Seating|お席|Mesa|Placement|Platz"), options=SEATS),
        field("yes_no", "high_chair", label="High chair", question="Do you need a high chair?"),
        field("name", "name", label=text("Name|お名前|Nombre|Nom|Name")),
        field("text", "notes", label="Notes"),
    )
}
BOOKED = {
    "guests": 4,
    "day": FRIDAY,
    "time": "19:00",
    "seating": "indoors",
    "high_chair": False,
    "name": "Ann Lee",
    "notes": "A birthday",
}


def booked(*names):
    return {name: BOOKED[name] for name in names}


def answer(words, asked, language="en", answered=()):
    """Read a reply to one of the booking's questions, with the rest of the form behind it."""
    others = [each for each in BOOKING.values() if each.name != asked]
    return read_answer(words, BOOKING[asked], others, context(language), answered=booked(*answered))


def alone(words, asked, language="en"):
    return read_answer(words, asked, [], context(language))


def read_back(words, name, language="en"):
    return read_confirmation(words, booked(name), list(BOOKING.values()), context(language))


def summary(words, language="en"):
    return read_confirmation(words, BOOKED, list(BOOKING.values()), context(language))
