"""Numbers, dates and times share one utterance, and one grammar that an owner can extend."""

import pytest

from tests.fields.quantities.reading import NOW, find, table
from voiceform.errors import VoiceformError
from voiceform.fields import Context, DateField, IntegerField, TimeField
from voiceform.language import Locale, Utterance, locale_for

FIELDS = (
    IntegerField(name="party_size"),
    DateField(name="day", when="future"),
    TimeField(name="time", min="17:00", max="22:00"),
)


@pytest.mark.parametrize(
    ("tag", "words"),
    table("""
    en-US | A table for four tomorrow at seven
    en-US | March 4, 4 people, 7pm
    en-US | table for 7 pm on the 4th, party of four
    en-GB | four of us Thursday around seven
    es-ES | una mesa para cuatro mañana a las siete
    fr-FR | jeudi 7 heures, on sera quatre
    fr-FR | une table pour 19h demain, 4 personnes
    de-DE | zu viert am 4. um 19 Uhr
    ja-JP | 明日の夜7時に4名でお願いします
    """),
)
def test_each_field_marks_its_own_words(tag, words):
    marked = [[found for found in find(field, words, tag) if found.marked] for field in FIELDS]
    assert [[found.value for found in each] for each in marked] == [[4], ["2027-03-04"], ["19:00"]]
    tokens = [index for [found] in marked for index in range(found.start, found.end)]
    assert len(tokens) == len(set(tokens))


def test_the_length_of_a_stay_does_not_move_its_first_day():
    [found] = find(FIELDS[1], "for four days from Monday")
    assert found.value == "2027-03-08"


def portuguese(**quantities):
    english = locale_for("en-US").data
    numbers = {"words": {2: ["dois"], 8: ["oito"], 20: ["vinte"]}, "joiners": ["e"], "joined_tens": True}
    data = {"numbers": english["numbers"] | numbers, "quantities": english["quantities"] | quantities}
    return Context(Locale("pt-BR", {**english, **data}), NOW)


def test_a_language_needs_only_data():
    context = portuguese(
        month={3: "março", 4: "abril"},
        date="[dia] <day:1-31> de <month>",
        time="às <hour:0-24> [e meia <minute=30>] [da noite <part=night>]",
        amount="<figure> pessoas <counted=people>",
    )
    said = Utterance("Dois pessoas, dia vinte e dois de abril às oito e meia da noite")
    assert [field.find(said, context)[0].value for field in FIELDS] == [2, "2027-04-22", "20:30"]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("<mês>", "<mês> is not defined"),
        ("(dia <day>", "lacks a"),
        ("dia] <day>", "stray"),
        ("<date>", "itself"),
    ],
)
def test_a_broken_pattern_says_what_is_wrong(pattern, message):
    with pytest.raises(VoiceformError, match=f"pt-BR.*{message}"):
        FIELDS[1].find(Utterance("dia 5"), portuguese(date=pattern))
