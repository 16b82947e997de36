from datetime import UTC, datetime

import pytest

from voiceform.fields import FIELD_TYPES, Context
from voiceform.language import locale_for
from voiceform.understand import read_answer

GUESTS = FIELD_TYPES["integer"].model_validate({"name": "guests", "question": "How many people?"})


@pytest.mark.parametrize(
    ("language", "alone", "in_company"),
    [
        ("en-US", "just me", "just me and my wife"),
        ("es-ES", "solo yo", "solo yo y mi mujer"),
        ("fr-FR", "moi seul", "juste moi et ma femme"),
        ("de-DE", "nur ich", "nur ich und meine Frau"),
    ],
)
def test_just_me_is_one_only_when_nobody_else_follows(language, alone, in_company):
    context = Context(locale_for(language), datetime.now(UTC))
    assert read_answer(alone, GUESTS, [], context).values == {"guests": 1}
    assert read_answer(in_company, GUESTS, [], context).values == {"guests": 2}
