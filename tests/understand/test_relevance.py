"""Words that only come where an answer was due are never sure."""

import pytest

from tests.understand.helpers import ALLERGY, FOODS, PROBLEM, alone, answer, context, field, in_five_languages
from voiceform.understand import Command, Reading, read_answer

ADDRESS = field("address", "address")
SMOKES = field("yes_no", "smokes", label="Smoker", question="Do you smoke?")
MAY_ENTER = field("yes_no", "may_enter", question="May we let ourselves in?")
AGE = field("integer", "age", question="How old are you?")


@pytest.mark.parametrize("asked", [PROBLEM, FOODS])
@pytest.mark.parametrize(
    "words",
    [
        "it's kind of uh hold on I'm in the office",
        "the tap, hang on, someone's at the door",
        "didn't the plumber make a note",
        "Could I send a video? It's a leak",
        "how much detail do you want",
        "it's hard to explain",
        "you people should know by now",
        "my husband knows more about the leak",
        "same leak as in January",
        "Tyler get off the counter",
        "you're on speaker",
        "sorry the baby's crying",
        "oh lots of things",
        "lol",
    ],
)
def test_talk_that_is_no_answer_is_not_sure(words, asked):
    reading = answer(words, asked)
    assert not (reading.values and reading.sure)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "it's difficult to describe|説明しにくいです|es difícil de explicar|c'est dur à expliquer"
        "|das ist schwer zu erklären"
    ),
)
def test_talk_about_the_telling_is_not_sure_in_any_language(language, words):
    reading = answer(words, FOODS, language)
    assert not (reading.values and reading.sure)


@pytest.mark.parametrize(
    ("question", "words", "sure"),
    [
        ("What would you like to be seen for?", "I keep getting headaches", True),
        ("What would you like to be seen for?", "new patient", False),
        ("Please describe the problem.", "well the bedroom door doesn't latch", True),
        ("Please describe the problem.", "about time", False),
        ("What could we do better?", "free coffee", True),
        ("Where do you live?", "I live in Leeds", True),
        ("Where do you live?", "I burnt the toast", False),
    ],
)
def test_sureness_is_earned_by_what_the_question_asks(question, words, sure):
    reading = alone(words, field("text", question=question))
    assert (reading.values, reading.sure) == ({"answer": words}, sure)


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("I'm bringing four", "guests"),
        ("it was going to be eight", "guests"),
        ("I wish it was Friday", "day"),
        ("is the fifth a Friday", "day"),
        ("we need to leave at eight", "time"),
        ("I'm outside right now", "seating"),
        ("I'd like to be twenty", AGE),
        ("my wife is a smoker", SMOKES),
        ("I'd love to", SMOKES),
        ("okay", ALLERGY),
        ("yeah I can hear you", ALLERGY),
        ("yeah right", MAY_ENTER),
    ],
)
def test_a_value_that_is_only_spoken_of_is_not_sure(words, asked):
    reading = answer(words, asked)
    assert not (reading.values and reading.sure)


def test_an_address_ends_where_a_remark_begins():
    reading = alone("7 Elm Road apartment 11 oh no it is leaking", ADDRESS)
    assert (reading.values, reading.statement) == ({"address": "7 Elm Road apartment 11"}, "it is leaking")


def test_the_end_of_a_sentence_does_not_announce_a_name():
    reading = answer("indoors, she's giving me the eye here", "seating", answered=["name"])
    assert reading.values == {"seating": "indoors"}


@pytest.mark.parametrize(
    ("words", "held"),
    [
        ("Friday, on second thought don't let yourselves in", True),
        ("Friday, and you can let yourselves in", False),
    ],
)
def test_a_permission_is_turned_round_by_its_own_verb(words, held):
    reading = read_answer(words, field("date"), [MAY_ENTER], context(), answered={"may_enter": held})
    assert (reading.values["may_enter"], reading.sure) == (not held, False)


@pytest.mark.parametrize(
    ("words", "command"),
    [
        ("I really don't want you messaging me any more", Command.STOP),
        ("I'd rather you didn't call this number again", Command.STOP),
        ("enough with the texts", Command.STOP),
        ("I don't want to hear from you", Command.STOP),
        ("I don't want to call the plumber again", None),
        ("I don't need a text", None),
        ("who have I reached", Command.WHO),
        ("am I talking to some kind of fancy chatbot", Command.WHO),
    ],
)
def test_stop_and_who_are_heard_from_their_parts(words, command):
    assert answer(words, "guests").command == command


def test_stones_are_not_an_ordinal():
    assert alone("12st 4lb", field("number", "weight", unit="lb")).values == {"weight": 172}


@pytest.mark.parametrize(
    ("language", "words"), [("en", "I'd say, um"), ("de", "Ich glaube, ähm"), ("ja", "あの、たぶん")]
)
def test_a_false_start_waits_for_its_ending(language, words):
    assert answer(words, FOODS, language) == Reading(unfinished=True)


def test_a_lack_is_no_correction():
    trade = field("choice", "trade", options=["Heat", "Water"])
    reading = read_answer("no heat at all", PROBLEM, [trade], context(), answered={"trade": "Heat"})
    assert reading == Reading({"problem": "no heat at all"}, sure=True)


def test_a_no_that_is_taken_back_empties_no_earlier_choices():
    liked = field("choices", "liked", options=["Staff", "Prices"])
    reading = read_answer("No, no wait, yes.", MAY_ENTER, [liked], context(), answered={"liked": ["Staff"]})
    assert reading.values == {"may_enter": True}


def test_a_question_that_a_fact_settles_is_no_part_of_the_problem():
    reading = answer("the tap drips. Is there parking?", PROBLEM)
    assert reading == Reading({"problem": "the tap drips"}, sure=True, fact="parking")
