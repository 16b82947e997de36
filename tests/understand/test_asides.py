"""What is said beside an answer, or in place of one."""

import pytest

from tests.understand.helpers import (
    ALLERGY,
    BOOKED,
    BOOKING,
    FRIDAY,
    answer,
    context,
    field,
    in_five_languages,
    summary,
)
from voiceform.forms import Fact
from voiceform.understand import Command, Reading, SmallTalk, read_answer, read_confirmation


@pytest.mark.parametrize(
    ("language", "words"),
    [
        *in_five_languages(
            "four, and is there parking?|4人です。駐車場はありますか|cuatro, ¿y tienen aparcamiento?"
            "|quatre, et est-ce qu'il y a un parking ?|vier, und gibt es Parkplätze?"
        ),
        ("en", "four where can I park"),
        ("en", "how much is parking? Four of us"),
    ],
)
def test_an_answer_comes_with_a_question_that_a_fact_answers(language, words):
    assert answer(words, "guests", language) == Reading({"guests": 4}, sure=True, fact="parking")


@pytest.mark.parametrize(
    ("words", "fact"),
    [
        ("what time do you close", "hours"),
        ("are you open on Sunday?", "hours"),
        ("are puppies allowed", "dogs"),
        ("I have a dog. Is that a problem?", "dogs"),
        ("can we bring our own wines?", "corkage"),
        ("parking", "parking"),
        ("what time does the car park close?", "parking"),
        ("when does the pool open?", None),
        ("do you have a wine list?", None),
        ("can I bring a cake?", None),
        ("my car broke down", None),
        ("I don't need parking", None),
    ],
)
def test_a_fact_is_matched_by_meaning_and_gives_no_value(words, fact):
    reading = answer(words, "guests")
    assert (reading.fact, reading.values) == (fact, {})


def test_two_facts_that_fit_equally_give_neither():
    facts = [Fact(name=name, about=[f"{name} menu", "menu"], say="Yes.") for name in ("lunch", "dinner")]
    reading = read_answer("what is on the menu?", BOOKING["guests"], [], context(), facts=facts)
    assert (reading.fact, reading.question) == (None, "what is on the menu?")


def test_a_topic_of_the_question_is_not_a_request_for_the_fact():
    reading = answer("yes, we need parking", field("yes_no", question="Do you need parking?"))
    assert reading == Reading({"answer": True}, sure=True)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "do you do birthday cakes?|ケーキはありますか|¿hacen tartas?"
        "|vous faites des gâteaux ?|gibt es auch Torten?"
    ),
)
def test_a_question_that_no_fact_answers_is_kept(language, words):
    assert answer(words, "guests", language) == Reading(question=words)


@pytest.mark.parametrize(
    "words", ["could we do Friday?", "Friday?", "is Friday available?", "how about Friday"]
)
def test_an_answer_put_as_a_question_is_an_answer(words):
    assert answer(words, "day") == Reading({"day": FRIDAY}, sure=True)


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "my kitchen sink is leaking|台所の水が漏れています|el fregadero pierde agua"
        "|mon évier fuit|meine Spüle ist undicht"
    ),
)
def test_what_no_field_takes_is_a_statement(language, words):
    assert answer(words, "name", language) == Reading(statement=words)


@pytest.mark.parametrize(
    "words", ["blah fnord wibble", "we're a big group", "I'd like to book a table", "um, well"]
)
def test_noise_and_failed_tries_are_no_statement(words):
    assert answer(words, "guests") == Reading()


@pytest.mark.parametrize(
    ("asked", "words", "statement", "sure"),
    [
        ("guests", "four, it's my wife's birthday", "it's my wife's birthday", True),
        ("day", "Friday. The buzzer is broken", "The buzzer is broken", True),
        ("guests", "four. My mother is tagging along", "My mother is tagging along", False),
        ("day", "Friday, I have the dentist", "I have the dentist", False),
    ],
)
def test_a_statement_leaves_the_answer_sure_only_if_it_has_no_bearing_on_it(asked, words, statement, sure):
    reading = answer(words, asked)
    assert (list(reading.values), reading.sure) == ([asked], sure)
    assert reading.statement == statement


def test_who_leaves_room_for_a_value_but_not_for_consent():
    assert answer("four, who is this?", "guests") == Reading({"guests": 4}, sure=True, command=Command.WHO)
    assert answer("okay, who is this?", "high_chair") == Reading(sure=True, command=Command.WHO)
    assert summary("yes, who is this?") == Reading(sure=True, command=Command.WHO)


def test_an_okay_before_a_question_agrees_to_nothing():
    assert summary("okay, do you do cakes?") == Reading(question="do you do cakes?")
    assert summary("yes, is there parking?") == Reading(sure=True, agrees=True, fact="parking")


@pytest.mark.parametrize(
    ("language", "words"),
    in_five_languages(
        "yes, oh and my son is allergic to nuts|はい、あと息子がナッツアレルギーです"
        "|sí, ah y mi hijo tiene alergia a las nueces|oui, ah et mon fils est allergique aux noix"
        "|ja, ach und mein Sohn ist allergisch gegen Nüsse"
    ),
)
def test_news_at_the_summary_is_kept_and_changes_the_answer_that_it_bears_on(language, words):
    held = BOOKED | {"has_allergies": False}
    reading = read_confirmation(words, held, [*BOOKING.values(), ALLERGY], context(language))
    assert (reading.values, reading.sure) == ({"has_allergies": True}, False)
    assert len(reading.statement) > 10 and words.endswith(reading.statement)


@pytest.mark.parametrize(
    "words",
    [
        "yeah, one sec",
        "yes blorp",
        "yes but",
        "yes, I think",
        "right, so",
        "yes, my wife will be late",
        "yes, 5",
    ],
)
def test_only_a_clean_yes_is_a_sure_one(words):
    reading = summary(words)
    assert not (reading.agrees and reading.sure)


@pytest.mark.parametrize(
    ("kind", "row"),
    [
        (
            SmallTalk.HELLO,
            "can you hear me?|もしもし、聞こえますか|¿me oye?|vous m'entendez ?|hören Sie mich?",
        ),
        (
            SmallTalk.ALREADY_SAID,
            "I just told you|さっき言いました|ya se lo he dicho|je viens de vous le dire"
            "|das habe ich doch gerade gesagt",
        ),
        (
            SmallTalk.TO_SOMEONE_ELSE,
            "honey, what day is it?|ねえ、何人だっけ|cariño, ¿qué día es?"
            "|chéri, on est combien ?|Schatz, wann kommen wir?",
        ),
        (
            SmallTalk.REACTION,
            "Liked “Table for 4?”|「4名様ですか」にいいねしました|Le gustó “¿Para 4?”"
            "|A aimé « Pour 4 ? »|Gefällt „Für 4?“",
        ),
    ],
)
@pytest.mark.parametrize("asked", ["guests", "high_chair", "notes"])
def test_small_talk_answers_nothing(kind, row, asked):
    for language, words in in_five_languages(row):
        assert answer(words, asked, language) == Reading(sure=True, small_talk=kind), words


def test_an_android_reaction_is_one_too():
    assert (
        answer("\u200a👍\u200b to “\u200aTable for 4?\u200a”", "high_chair").small_talk is SmallTalk.REACTION
    )


def test_a_reminder_may_bring_the_answer_with_it():
    assert answer("I just told you, four", "guests") == Reading({"guests": 4}, sure=True)
    assert answer("like I said, yes", "high_chair") == Reading({"high_chair": True}, sure=True)


def test_of_several_values_the_one_that_they_settle_on_is_given_unsure():
    assert answer("the play starts at eight so we'd better sit down at six", "time") == Reading(
        {"time": "18:00"}
    )


def test_a_question_needs_no_mark():
    assert answer("now is this going to take long", "day").question
