import pytest

from tests.understand.helpers import LANGUAGES, alone, answer, field, in_five_languages, read_back, summary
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
    Command.CANCEL: (
        "I'd like to cancel",
        "キャンセルしたいです",
        "quiero cancelar",
        "je voudrais annuler",
        "ich möchte stornieren",
    ),
    Command.WHO: (
        "am I talking to a real person?",
        "ロボットですか？",
        "¿con quién hablo?",
        "vous êtes un robot ?",
        "wer ist da?",
    ),
    Command.STOP: (
        "take me off your list",
        "もう電話しないでください",
        "no me llamen más",
        "arrêtez de m'appeler",
        "rufen Sie mich nicht mehr an",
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
        "please don't cancel",
        "is there a cancellation fee?",
        "can I cancel if I need to?",
        "are you open to one more person?",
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


@pytest.mark.parametrize(
    "words",
    [
        "I'd rather deal with a human being",
        "is there anybody I could talk to",
        "I want to be transferred to an employee",
        "stop, and get me a manager",
        "are you a robot? I want a real person",
    ],
)
def test_a_wish_for_any_kind_of_person_is_the_operator(words):
    assert answer(words, "day").command is Command.OPERATOR


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "I need to cancel my reservation for tonight|今夜の予約をキャンセルしたいのですが"
        "|quiero anular mi reserva de esta noche|je dois annuler ma réservation de ce soir"
        "|ich muss meine Reservierung für heute stornieren"
    ),
)
def test_cancelling_something_earlier_gives_no_date_and_keeps_their_words(language, words):
    reading = answer(words, "day", language)
    assert (reading.command, reading.about_earlier, reading.values) == (Command.CANCEL, True, {})
    assert reading.statement == words


@pytest.mark.parametrize(
    ("words", "settings", "day"),
    [
        ("I have to cancel my yoga class tomorrow", {"when": "future"}, "2027-03-02"),
        ("please cancel the order from February 20th", {"when": "past"}, "2027-02-20"),
        ("I have to cancel my yoga class tomorrow", {"confirm": "never"}, None),
        ("I have to cancel my yoga class tomorrow", {"min": "2027-04-01"}, None),
        ("I need to cancel for tomorrow", {}, None),
        ("please cancel the order for tomorrow", {}, None),
    ],
)
def test_cancelling_something_else_keeps_the_day_that_was_asked_for_to_be_read_back(words, settings, day):
    reading = alone(words, field("date", **settings))
    assert (reading.command, reading.values.get("answer"), reading.sure) == (Command.CANCEL, day, False)


def test_giving_up_this_form_is_not_about_something_earlier():
    reading = summary("actually, cancel the booking")
    assert (reading.command, reading.about_earlier) == (Command.CANCEL, False)


def test_a_cancellation_keeps_the_name_that_it_is_under():
    reading = answer("please cancel the table, my name is Ann Lee", "name")
    assert (reading.command, reading.values, reading.sure) == (Command.CANCEL, {"name": "Ann Lee"}, False)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "not now, call me tomorrow|今は無理なので明日かけ直してください|ahora no, llámeme mañana"
        "|pas maintenant, rappelez-moi demain|jetzt nicht, rufen Sie morgen wieder an"
    ),
)
@pytest.mark.parametrize("asked", ["day", "high_chair", "notes"])
def test_putting_it_off_is_neither_a_no_nor_a_date(language, words, asked):
    reading = answer(words, asked, language)
    assert (reading.command, reading.values) == (Command.LATER, {})


@pytest.mark.parametrize(
    ("asked", "words", "value"),
    [
        (field("date", question="When should we call you?"), "call me tomorrow", "2027-03-02"),
        (field("yes_no", question="Do you want to cancel?"), "yes, cancel it", True),
        (field("yes_no", question="Is it leaking right now?"), "not now", False),
    ],
)
def test_a_command_that_the_question_asks_about_is_the_answer(asked, words, value):
    reading = alone(words, asked)
    assert (reading.values, reading.command) == ({"answer": value}, None)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "sorry, you have the wrong number|番号をお間違えですよ|se ha equivocado de número"
        "|vous vous trompez de numéro|Sie haben sich verwählt"
    ),
)
def test_a_wrong_number(language, words):
    assert answer(words, "high_chair", language).command is Command.WRONG_NUMBER


def test_the_wrong_number_at_a_read_back_is_a_no():
    reading = read_back("no, that's the wrong number", "guests")
    assert (reading.command, reading.agrees) == (None, False)


def test_a_wait_after_an_answer_holds_it_back():
    reading = answer("four, hang on, let me ask my wife", "guests")
    assert (reading.command, reading.values) == (Command.WAIT, {})
