import pytest

from tests.understand.helpers import ALLERGY, LANGUAGES, alone, context, field, in_five_languages
from voiceform.understand import Reading

ASKED = field("yes_no", question="Do you need a high chair?")
CHECK = field("yes_no", question="Table for two. Is that right?")


def cases(**by_language):
    return [(language, words) for language, said in by_language.items() for words in said.split("|")]


YES = cases(
    en="Yep!|oh yes please|we do|of course|uh huh|👍",
    ja="はい|ええ、お願いします|あります",
    es="sí, por favor|claro",
    fr="oui|bien sûr",
    de="ja, gerne|natürlich",
)
NO = cases(
    en="no thanks|sorry, no|we dont|of course not|no we don't need one|not needed|none"
    "|not that I know of|we don't need a high chair",
    ja="いいえ|いりません|いえ、大丈夫です",
    es="no, gracias|claro que no|no necesito",
    fr="non merci|pas du tout",
    de="nein danke|natürlich nicht|brauchen wir nicht",
)
NEITHER = cases(
    en="I have no real idea|maybe|yes and no|I'm good|no problem|pizza is great"
    "|I have no qualms|I wouldn't say no|I didn't say yes",
    ja="大丈夫です|結構です|ええと|わかりません|部屋にはいります",
    es="no sé|no se|tal vez",
    fr="je ne sais pas|peut-être",
    de="weiß ich nicht|jein",
)


@pytest.mark.parametrize(("language", "words"), YES)
def test_yes(language, words):
    assert alone(words, ASKED, language) == Reading({"answer": True}, sure=True)


@pytest.mark.parametrize(("language", "words"), NO)
def test_no(language, words):
    assert alone(words, ASKED, language) == Reading({"answer": False}, sure=True)


@pytest.mark.parametrize(("language", "words"), NEITHER)
def test_neither(language, words):
    reading = alone(words, ASKED, language)
    assert (reading.values, reading.command) == ({}, None)


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("yes, no wait, no", False),
        ("no nuts", False),
        ("it was all fine", True),
        ("yes, if it is free", True),
        ("that's a firm no", False),
    ],
)
def test_a_yes_or_no_with_a_doubt_is_unsure(words, value):
    assert alone(words, ASKED) == Reading({"answer": value}, sure=False)


@pytest.mark.parametrize("words", ["make it Sunday", "yes, but at the window", "actually we are three"])
def test_a_correction_is_a_no_only_where_the_question_checks_something(words):
    assert alone(words, CHECK).values == {"answer": False}
    for other in (ASKED, field("yes_no", question="Is it ok if we text you?")):
        assert alone(words, other).values.get("answer") is not False


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("value", [True, False])
def test_a_value_reads_and_parses_as_itself(language, value):
    here = context(language)
    assert alone(ASKED.spoken(value, here), ASKED, language) == Reading({"answer": value}, sure=True)
    assert ASKED.parse(ASKED.written(value, here), here) is value
    assert ASKED.parse(ASKED.unparse(value), here) is value


def test_the_menu_is_yes_then_no():
    assert [(item.value, item.label) for item in ASKED.menu(context("de").locale)] == [
        (True, "Ja"),
        (False, "Nein"),
    ]


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "No, oh wait, my son does|いいえ、あ、息子があります|no, espere, mi hijo sí"
        "|non, attendez, mon fils oui"
        "|nein, Moment, mein Sohn schon",
        "my son has a nut allergy|息子がナッツアレルギーです|mi hijo tiene alergia a las nueces"
        "|mon fils est allergique aux noix|mein Sohn hat eine Nussallergie",
        "yes, peanuts|はい、ピーナッツです|sí, cacahuetes|oui, les cacahuètes|ja, Erdnüsse",
    ),
)
def test_a_yes_that_says_more_keeps_it_as_a_statement(language, words):
    reading = alone(words, ALLERGY, language)
    assert reading.values == {"has_allergies": True}
    assert reading.statement and words.endswith(reading.statement)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "nobody has any allergies|アレルギーはありません|no tenemos alergias|pas d'allergie|keine Allergien"
    ),
)
def test_denying_the_topic_is_a_sure_no(language, words):
    assert alone(words, ALLERGY, language) == Reading({"has_allergies": False}, sure=True)


@pytest.mark.parametrize(
    "words",
    [
        "no, only gluten",
        "no we do",
        "no, but my wife is vegan",
        "I can't have any food with nuts",
        "my son used to have an allergy",
    ],
)
def test_other_words_leave_no_sure_answer(words):
    assert not alone(words, ALLERGY).sure
