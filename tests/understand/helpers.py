"""A table booking to read answers against. It is Monday 1 March 2027."""

from datetime import UTC, datetime

from voiceform.fields import FIELD_TYPES, Context
from voiceform.forms import Fact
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


ALLERGY = field(
    "yes_no",
    "has_allergies",
    label=text("Allergies|アレルギー|Alergias|Allergies|Allergien"),
    question=text(
        "Does anyone have a food allergy?|食物アレルギーはありますか？|¿Alguien tiene alguna alergia?"
        "|Quelqu'un a-t-il une allergie ?|Hat jemand eine Allergie?"
    ),
)
FOODS = field("text", "foods", question="Which foods should we avoid?")
PROBLEM = field("text", "problem", question="Please describe the problem.")
FACTS = [
    Fact(name=name, about={tag: some.split(", ") for tag, some in text(about).items()}, say="We do.")
    for name, about in {
        "parking": "parking|駐車場|aparcamiento|parking|Parkplatz",
        "hours": "opening hours|営業時間|horario|horaires|Öffnungszeiten",
        "dogs": "can I bring my dog|ペット|perros|chiens|Hunde",
        "corkage": "corkage, own wine|持ち込み|descorche|droit de bouchon|Korkgeld",
    }.items()
]


def in_five_languages(*rows):
    """Each row is an English, a Japanese, a Spanish, a French and a German line, between bars."""
    return [pair for row in rows for pair in text(row).items()]


def booked(*names):
    return {name: BOOKED[name] for name in names}


def answer(words, asked, language="en", answered=(), **more):
    """Read a reply to one of the booking's questions, or to any field, with the booking behind it."""
    asked = BOOKING[asked] if isinstance(asked, str) else asked
    others = [each for each in BOOKING.values() if each is not asked]
    return read_answer(
        words, asked, others, context(language), answered=booked(*answered), facts=FACTS, **more
    )


def alone(words, asked, language="en"):
    return read_answer(words, asked, [], context(language))


def read_back(words, name, language="en"):
    return read_confirmation(words, booked(name), list(BOOKING.values()), context(language))


def summary(words, language="en"):
    return read_confirmation(words, BOOKED, list(BOOKING.values()), context(language), facts=FACTS)
