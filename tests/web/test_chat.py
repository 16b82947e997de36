from datetime import timedelta

import pytest

from agents.scripted import ScriptedModel
from tests.web.samples import BOOKING
from voiceform.dialogue.inputs import MAX_WORDS
from voiceform.language import locale_for

KEY = "ab" * 16
LANGUAGES = ["en-US", "ja-JP", "es-ES", "fr-FR", "de-DE"]


def labels(chat):
    return [option["label"] for option in chat.news["question"]["options"]]


def test_a_booking_by_words_and_buttons(service):
    chat = service.chat("booking").say("four", "Friday", "7:30 pm")
    assert labels(chat) == ["Indoors", "Terrace"]
    assert chat.news["progress"] == {"done": 3, "total": 6}

    chat.press("2").press("2").say("Ann Lee").press("1")

    assert "has been received" in chat.news["receipt"]["closing"]
    assert service.submissions("booking") == [BOOKING | {"party_size": 4, "has_allergies": False}]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("ja", "ja-JP"),
        ("es-MX,en-US;q=0.5", "es-ES"),
        ("it,FR-ca;q=0.8", "fr-FR"),
        ("de;q=0", "en-US"),
        ("", "en-US"),
    ],
)
def test_it_opens_in_the_nearest_language_without_asking(service, accepted, language):
    chat = service.chat("clinic", headers={"Accept-Language": accepted})
    assert chat.news["language"] == language
    assert labels(chat) == []


def test_a_reload_gives_the_same_place_and_takes_no_turn(service):
    service.chat("booking").say("four", "Friday", "7:30 pm").press("2")
    turns = service.count("turns")

    reloaded = service.chat("booking")

    assert reloaded.texts[-2:] == ["Terrace", "Does anyone have a food allergy?"]
    assert labels(reloaded) == ["Yes", "No"]
    assert (service.count("sessions"), service.count("turns")) == (1, turns)


def test_the_cookie_is_for_one_form_and_out_of_scripts_reach(service):
    service.chat("booking", headers={"Origin": "https://localhost"}).say("four")
    cookie = service.client.get_cookie("voiceform", path="/f/booking")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", True)
    assert cookie.value not in service.dump()
    assert service.chat("survey").news["progress"]["done"] == 0


def test_a_message_delivered_twice_is_taken_once(service):
    chat = service.chat("booking")
    after = chat.after
    first = chat.say("4", key=KEY).news
    chat.after = after
    assert chat.say("4", key=KEY).news == first


def test_an_opening_delivered_twice_starts_one_session(service):
    for _ in range(2):
        service.app.test_client().post("/f/booking/open", data={"delivery-key": KEY})
    assert (service.count("sessions"), service.count("turns")) == (1, 1)


def test_a_button_in_a_forgotten_tab_does_not_answer_a_later_question(service):
    tab = service.chat("booking").say("four", "Friday", "7:30 pm")
    service.chat("booking").press("2")

    assert tab.press("1").response.status_code == 409
    assert tab.post("wait").texts[-1] == "Does anyone have a food allergy?"


def test_a_sensitive_field_is_masked_and_kept_out_of_the_transcript(service):
    chat = service.chat("clinic").say("Ann Lee")
    assert chat.news["question"]["sensitive"]
    assert not chat.say("482913").news["question"]["sensitive"]
    assert "482913" not in service.chat("clinic").response.text
    assert service.dump().count("482913") == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_buttons_words_are_its_command_even_where_any_words_would_do(service, language):
    say = locale_for(language).say
    chat = service.chat("clinic", query_string={"language": language}).say("Ann Lee", "482913")
    assert chat.say(say("chat_restart")).texts[-1] == say("offer_restart")
    assert chat.press("2").say(say("chat_change")).texts[-1] == say("which_field")
    assert chat.press("1").say("Ann Roy").texts[-1] == "What brings you in?"
    assert chat.say(say("chat_back")).news["question"]["sensitive"]
    assert "skip" in chat.say("482913", "A check-up").news["commands"]
    assert chat.say(say("chat_skip")).texts[-1] == "Do you take medicines?"
    assert chat.say(say("chat_back"), say("choices_none")).texts[-1] == "Do you take medicines?"


def test_a_model_failure_leads_to_the_page_once_with_the_words_kept(start):
    service = start(model=ScriptedModel())
    chat = service.chat("booking").say("four", "whenever my sister lands")
    assert chat.news["page"] == "trouble"

    page = service.open("/f/booking/page?why=trouble")

    assert "having trouble" in page.text
    assert page.entries["party_size"] == ["4"]
    assert "whenever my sister lands" in page.beside("day")
    assert service.chat("booking").news["page"] is None


def test_opening_the_page_costs_no_model_call(start):
    model = ScriptedModel()
    service = start(model=model, agents="always")
    assert service.client.get("/f/booking").status_code == 200
    assert (model.requests, service.count("sessions")) == ([], 0)


def test_the_chat_goes_on_from_a_text_and_from_the_page(service):
    link = service.link("booking", "four")
    service.client.post("/f/booking/join", data={"token": link.removeprefix("/l/")})
    assert service.chat("booking").texts[-1] == "What day would you like to come?"

    service.open(link).send(day="2027-03-05", time="19:30")

    assert service.chat("booking").texts[-1] == "Where would you like to sit?"
    assert service.client.post("/f/survey/join", data={"token": link.removeprefix("/l/")}).status_code == 404


def test_a_finished_chat_shows_no_answers_and_can_begin_another(service):
    chat = service.chat("booking").say("four")
    service.open("/f/booking/page").send(**BOOKING)

    assert "receipt" in chat.say("Friday").news
    assert service.chat("booking").texts == []
    assert chat.post("open", again="").news["progress"]["done"] == 0
    assert len(service.submissions("booking")) == 1


def test_after_expiry_a_message_is_refused_and_a_reload_starts_afresh(service):
    chat = service.chat("booking").say("four")
    service.now += timedelta(hours=25)
    assert chat.say("Friday").response.status_code == 410
    assert service.chat("booking").news["progress"]["done"] == 0


@pytest.mark.parametrize(("text", "status"), [("x" * (MAX_WORDS + 1), 413), (" \x00", 400)])
def test_a_message_that_is_too_long_or_empty_takes_no_turn(service, text, status):
    assert service.chat("booking").say(text).response.status_code == status
    assert service.count("turns") == 1


def test_a_message_that_comes_after_submission_is_refused_and_kept(service):
    chat = service.chat("booking").say("four", "Friday", "7:30 pm", "terrace", "no", "Ann Lee")
    other_tab = dict(chat.news)
    chat.say("yes")
    chat.news = other_tab
    assert "were not saved" in chat.say("make it five people").news["receipt"]["closing"]
    assert "make it five people" in service.run("log", "last").stdout.rpartition("Ann Lee")[2]
    assert [each["party_size"] for each in service.submissions("booking")] == [4]


def test_a_button_pressed_after_submission_is_kept_by_its_label(service):
    chat = service.chat("booking").say("four", "Friday", "7:30 pm", "terrace", "no", "Ann Lee", "yes")
    chat.post("say", keys="1", label="Indoors", **{"delivery-key": "a" * 32})
    assert service.export()[0]["remarks"] == ["Indoors"]
