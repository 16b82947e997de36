import pytest

from tests.dialogue.conversation import TO_THE_SUMMARY, Conversation
from voiceform.dialogue.render import sms
from voiceform.dialogue.render.prompts import Tell
from voiceform.language import locale_for
from voiceform.runtime import carrier_keywords


def test_the_first_text_names_the_sender_and_stop():
    assert (
        Conversation(channel="sms").start().heard == "Italiano (automated). Reply STOP to opt out.\nHow many?"
    )


def test_a_first_text_can_already_answer():
    texts = Conversation(channel="sms").start(text="Table for 4 tomorrow at 7pm please")
    assert texts.heard.endswith("Where?\n1) Indoors\n2) Terrace")


@pytest.mark.parametrize("reply", ["2", "2.", " ２ ", "terrace"])
def test_a_number_or_the_words_both_answer(reply):
    texts = Conversation(channel="sms").start()
    texts.say("4", "Friday", "7pm", reply)
    assert texts.values["seating"] == "Terrace"


def test_an_english_thread_stays_in_gsm_7():
    texts = Conversation(channel="sms").start()
    for reply in TO_THE_SUMMARY:
        assert sms.segments(texts.say(reply).ljust(160)[:160]) == 1


@pytest.mark.parametrize("language", ["en-US", "es-ES", "fr-FR", "de-DE"])
def test_no_phrase_offers_a_carrier_keyword_other_than_stop(language):
    words = {
        word.strip(".,")
        for phrase in locale_for(language).data["phrases"].values()
        for word in phrase.split()
    }
    assert words & carrier_keywords.CARRIER_KEYWORDS == {"STOP"}


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("STOP", "opt_out"),
        ("revoke", "opt_out"),
        (" Opt out. ", "opt_out"),
        ("Info", "help"),
        ("stop by at 7", None),
    ],
)
def test_keywords(body, kind):
    assert carrier_keywords.keyword(body) == kind


@pytest.mark.parametrize(
    ("text", "count"), [("a" * 160, 1), ("a" * 161, 2), ("€" * 81, 2), ("あ" * 70, 1), ("😀" * 36, 2)]
)
def test_segments(text, count):
    assert sms.segments(text) == count


def test_a_turn_too_long_for_the_carrier_is_split_and_loses_nothing():
    bodies = sms.messages([Tell("x" * 4000), Tell("Done?")], locale_for("en-US"))
    assert max(map(len, bodies)) <= sms.MAX_LENGTH
    assert "".join(bodies).replace("\n", "") == "x" * 4000 + "Done?"
