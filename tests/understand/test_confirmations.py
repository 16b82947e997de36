import pytest

from tests.understand.helpers import SATURDAY, context, field, in_five_languages, read_back, summary
from voiceform.understand import Command, Reading, read_confirmation


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "that's fine, thanks"),
        ("en", "Friday"),
        ("en", "yes, Friday"),
        ("en", "no changes"),
        ("en", "I wouldn't change a thing"),
        ("en", "👍 see u then"),
        ("en", "yes, can't wait"),
        ("ja", "間違いありません"),
        ("ja", "大丈夫です"),
        ("es", "así es"),
        ("fr", "oui c'est ça"),
        ("de", "das stimmt"),
    ],
)
def test_agreeing(language, words):
    assert read_back(words, "day", language) == Reading(sure=True, agrees=True)


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "no"),
        ("en", "that's not right"),
        ("en", "not Friday"),
        ("en", "I did not say that"),
        ("en", "the day is wrong"),
        ("en", "no, Friday"),
        ("en", "no, later"),
        ("en", "yes, but my wife is vegan"),
        ("en", "Saturday or Sunday"),
        ("ja", "違います"),
        ("es", "no es correcto"),
        ("fr", "ce n'est pas ça"),
        ("de", "das stimmt nicht"),
        ("de", "lieber nicht Samstag"),
    ],
)
def test_refusing(language, words):
    reading = read_back(words, "day", language)
    assert (reading.agrees, reading.values, reading.command) == (False, {}, None)


@pytest.mark.parametrize("words", ["hmm", "I don't know"])
def test_neither_agreeing_nor_refusing(words):
    assert read_back(words, "day") == Reading()


@pytest.mark.parametrize(
    ("language", "name", "words", "value"),
    [
        ("en", "day", "No, Saturday", SATURDAY),
        ("en", "day", "no Saturday", SATURDAY),
        ("en", "day", "Saturday", SATURDAY),
        ("en", "day", "no, in April", "2027-04-05"),
        ("en", "time", "yes but make it eight", "20:00"),
        ("en", "time", "no, 8 in the evening", "20:00"),
        ("en", "seating", "no terrace", "terrace"),
        ("en", "name", "no, it's Bob Smith", "Bob Smith"),
        ("en", "name", "no, the surname is Leigh", "Ann Leigh"),
        ("ja", "day", "いいえ、土曜日です", SATURDAY),
        ("es", "day", "no, el sábado", SATURDAY),
        ("fr", "day", "oui mais plutôt samedi", SATURDAY),
        ("de", "day", "nein, Samstag", SATURDAY),
    ],
)
def test_a_read_back_is_corrected_in_one_turn(language, name, words, value):
    assert read_back(words, name, language) == Reading({name: value}, sure=True, agrees=False)


@pytest.mark.parametrize(
    ("name", "words", "value"),
    [
        ("day", "not Friday, Saturday", SATURDAY),
        ("day", "yes, see you on Saturday", SATURDAY),
        ("notes", "no, an anniversary", "an anniversary"),
        ("notes", "no, no nuts", "no nuts"),
    ],
)
def test_a_correction_in_doubt_is_unsure(name, words, value):
    assert read_back(words, name) == Reading({name: value}, sure=False, agrees=False)


@pytest.mark.parametrize(
    "words", ["no, that's wrong", "yes, sounds lovely mate", "I never told you such rubbish"]
)
def test_talk_about_a_free_text_does_not_replace_it(words):
    assert read_back(words, "notes").values == {}


def test_a_yes_may_volunteer_more():
    assert read_back("yes, and five people", "day") == Reading({"guests": 5}, sure=True, agrees=True)


@pytest.mark.parametrize(
    ("language", "words", "values"),
    [
        ("en", "change the time to eight", {"time": "20:00"}),
        ("en", "the time is wrong, it's eight", {"time": "20:00"}),
        ("en", "no, five people at eight", {"guests": 5, "time": "20:00"}),
        ("en", "no, the day after tomorrow", {"day": "2027-03-03"}),
        ("en", "change it from Friday to Saturday", {"day": SATURDAY}),
        ("en", "change the name to Bob Smith", {"name": "Bob Smith"}),
        ("en", "change high chair to yes", {"high_chair": True}),
        ("ja", "時間を8時に変更してください", {"time": "20:00"}),
        ("ja", "名前を山田太郎に変更してください", {"name": "山田太郎"}),
        ("es", "cambie la hora a las ocho", {"time": "20:00"}),
        ("fr", "changez l'heure à vingt heures", {"time": "20:00"}),
        ("de", "ändern Sie die Uhrzeit auf acht", {"time": "20:00"}),
    ],
)
def test_a_summary_is_corrected_in_one_turn(language, words, values):
    assert summary(words, language) == Reading(values, sure=True, agrees=False)


@pytest.mark.parametrize(
    ("language", "words", "name"),
    [
        ("en", "the time is wrong", "time"),
        ("en", "no, the number of guests", "guests"),
        ("en", "the time is right but the day is not right", "day"),
        ("ja", "時間が違います", "time"),
        ("es", "la hora está mal", "time"),
        ("fr", "l'heure n'est pas bonne", "time"),
        ("de", "die Uhrzeit stimmt nicht", "time"),
    ],
)
def test_naming_a_field_at_the_summary_asks_to_change_it(language, words, name):
    assert summary(words, language) == Reading(sure=True, command=Command.CHANGE, field=name)


@pytest.mark.parametrize("words", ["yes, the time is fine", "yes, Friday at seven", "great, have a nice day"])
def test_speaking_well_of_a_field_changes_nothing(words):
    assert summary(words) == Reading(sure=True, agrees=True)


def test_a_value_that_fits_two_answers_changes_neither():
    assert summary("yes but make it eight") == Reading(agrees=False)


def test_a_sensitive_answer_is_asked_again_rather_than_changed_in_passing():
    fields = [field("integer", "pin", sensitive=True), field("date", "day")]
    reading = read_confirmation("change the pin to 1234", {"pin": 9999, "day": SATURDAY}, fields, context())
    assert reading == Reading(sure=True, command=Command.CHANGE, field="pin")


@pytest.mark.parametrize(
    ("words", "value"),
    [("and olives", ["Ham", "Egg", "Olives"]), ("no egg", ["Ham"]), ("no, just olives", ["Olives"])],
)
def test_several_choices_are_added_to_taken_from_or_replaced(words, value):
    toppings = field("choices", options=["Ham", "Egg", "Olives"])
    assert read_confirmation(words, {"answer": ["Ham", "Egg"]}, [toppings], context()).values == {
        "answer": value
    }


@pytest.mark.parametrize(("words", "agrees"), [("sure", True), ("not now", False), ("I'm fine", None)])
def test_with_nothing_held_it_is_a_plain_yes_or_no(words, agrees):
    assert read_confirmation(words, {}, [], context()).agrees is agrees


@pytest.mark.parametrize(
    ("language", "words", "values"),
    [
        ("en", "no, in the morning", {"time": "07:00"}),
        ("en", "no, April", {"day": "2027-04-05"}),
        ("ja", "いいえ、4月です", {"day": "2027-04-05"}),
        ("es", "no, por la mañana", {"time": "07:00"}),
        ("fr", "non, en avril", {"day": "2027-04-05"}),
        ("de", "nein, morgens", {"time": "07:00"}),
        ("en", "yes, see you in April", {}),
        ("en", "no, not in the morning", {}),
    ],
)
def test_part_of_an_answer_is_corrected_at_the_summary(language, words, values):
    assert summary(words, language).values == values


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "Will I get a confirmation?|確認の連絡はもらえますか？|¿Me van a mandar una confirmación?"
            "|Est-ce que je recevrai une confirmation ?|Bekomme ich eine Bestätigung?"
        ),
        ("en", "Is there a call-out fee?"),
        ("en", "Can I pay by card?"),
        ("en", "will I get a confirmation"),
    ],
)
def test_a_question_does_not_replace_the_free_text_that_is_read_back(language, words):
    reading = read_back(words, "notes", language)
    assert (reading.values, reading.agrees) == ({}, None)


@pytest.mark.parametrize(
    "words", ["12 Elm Street?", "could you make it 12 Elm Street?", "no, 12 Elm Street. Will I get a text?"]
)
def test_an_address_is_corrected_in_a_question_or_beside_one(words):
    reading = read_confirmation(words, {"answer": "1 Oak Road"}, [field("address")], context())
    assert reading.values["answer"].rstrip("?") == "12 Elm Street"
