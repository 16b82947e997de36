import pytest

from tests.understand.helpers import LANGUAGES, alone, answer, field, read_back, summary
from voiceform.understand import Command

SAID = {
    Command.REPEAT: (
        "could you say that once more",
        "もう一度お願いします",
        "¿puede repetir?",
        "pouvez-vous répéter",
        "wie bitte",
    ),
    Command.BACK: (
        "can we go back",
        "前の質問に戻りたい",
        "volver atrás",
        "revenir en arrière",
        "zurück bitte",
    ),
    Command.SKIP: (
        "I'd rather not say",
        "スキップしてください",
        "siguiente pregunta",
        "question suivante",
        "überspringen",
    ),
    Command.CHANGE: (
        "I want to change something",
        "変更したいです",
        "quiero cambiar algo",
        "modifier ma réponse",
        "ich möchte etwas ändern",
    ),
    Command.WHY: (
        "why do you need that",
        "なぜ必要なんですか",
        "¿por qué lo pregunta?",
        "pourquoi vous demandez ça",
        "warum fragen Sie",
    ),
    Command.WAIT: (
        "hang on a second",
        "ちょっと待ってください",
        "un momento",
        "un instant",
        "einen Moment bitte",
    ),
    Command.LINK: (
        "text me the link",
        "リンクを送ってください",
        "mándeme el enlace",
        "envoyez-moi le lien",
        "schicken Sie mir den Link",
    ),
    Command.OPERATOR: (
        "get me a human",
        "担当者に代わってください",
        "quiero hablar con alguien",
        "parler à un conseiller",
        "verbinden Sie mich",
    ),
    Command.LANGUAGE: (
        "in Spanish please",
        "英語でお願いします",
        "en inglés",
        "en anglais",
        "auf Englisch bitte",
    ),
    Command.RESTART: (
        "let's start over",
        "最初からやり直したい",
        "empezar de nuevo",
        "recommencer",
        "von vorne anfangen",
    ),
    Command.LATER: (
        "I'll call back later",
        "後でかけ直します",
        "más tarde",
        "plus tard",
        "später weitermachen",
    ),
}
CASES = [
    (command, language, words)
    for command, said in SAID.items()
    for language, words in zip(("en", "ja", "es", "fr", "de"), said, strict=True)
]


@pytest.mark.parametrize(("command", "language", "words"), CASES)
def test_every_command_works_at_any_point(command, language, words):
    readings = [
        answer(words, asked, language) for asked in ("guests", "day", "seating", "high_chair", "name")
    ]
    readings += [read_back(words, "day", language), summary(words, language)]
    assert [(reading.command, reading.values) for reading in readings] == [(command, {})] * len(readings)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", Command)
def test_a_commands_own_name_works_in_every_language_even_in_free_text(command, language):
    assert answer(command.upper(), "notes", language).command is command


@pytest.mark.parametrize(
    "words",
    [
        "ok, I'm back",
        "I love Italian",
        "I can't wait",
        "please don't start over",
        "I don't want to talk to a person",
        "that's what I think",
        "see you later",
    ],
)
def test_a_commands_word_in_other_talk_is_no_command(words):
    assert answer(words, "guests").command is None


@pytest.mark.parametrize(
    ("asked", "words", "value"),
    [
        (field("choice", options=["Now", "Later"]), "later", "Later"),
        (field("choice", options=["Text", "Email"]), "text me", "Text"),
        (
            field("choice", options=["Repeat prescription", "Other"]),
            "a repeat prescription",
            "Repeat prescription",
        ),
        (field("choice", options=["English", "Spanish"]), "Spanish", "Spanish"),
        (field("integer"), "I'm a repeat customer, table for two", 2),
        (field("name"), "Skip Jones", "Skip Jones"),
        (field("address"), "12 Back Lane", "12 Back Lane"),
        (field("date"), "later today", "2027-03-01"),
        (field("date"), "I'll go back tomorrow", "2027-03-02"),
    ],
)
def test_a_commands_word_that_is_the_answer_is_the_answer(asked, words, value):
    reading = alone(words, asked)
    assert (reading.values, reading.command) == ({"answer": value}, None)


def test_asking_for_a_person_wins_over_a_value():
    reading = answer("I told you four already, put me through", "guests")
    assert (reading.command, reading.values) == (Command.OPERATOR, {})


def test_a_repeat_is_more_pressing_than_a_wait():
    assert answer("hold on, what was that?", "guests").command is Command.REPEAT


def test_change_names_a_field_by_its_label_name_or_type():
    for words, name in [
        ("change the seating", "seating"),
        ("fix the date", "day"),
        ("edit high chair", "high_chair"),
    ]:
        assert answer(words, "guests", answered=["seating", "day", "high_chair"]).field == name
