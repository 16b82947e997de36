from datetime import datetime

import pytest
from flask import Flask, Response, request

from tests.support.twilio_api import FakeTwilio
from webhooks.simulator import (
    HIDDEN,
    OUR_NUMBER,
    THEIR_NUMBER,
    Caller,
    Phone,
    SimulatorError,
    TwilioWouldRefuse,
)


@pytest.fixture
def defaults():
    """The shipped examples, with no Twilio account."""
    return {"forms": {}, "now": datetime.fromisoformat("2027-03-02T17:00:00-05:00")}


class Puppet:
    """A service that answers each voice webhook with the next of these documents."""

    def __init__(self, *documents, **phone):
        self.posts = []
        self._documents = list(documents)
        app = Flask(__name__)
        app.config.update(PUBLIC_URL="https://forms.example", TWILIO_TOKENS=("token",))
        app.post("/<path:path>")(self._answer)
        app.add_url_rule("/a.mp3", "audio", lambda: Response(b"", mimetype="audio/mpeg"))
        self.caller = Caller(app, "form", **phone)

    def _answer(self, path):
        self.posts.append({"path": path, **request.form})
        if path.endswith("status"):
            return "", 204
        document = self._documents.pop(0) if len(self._documents) > 1 else self._documents[0]
        return Response(f"<Response>{document}</Response>", mimetype="text/xml")


@pytest.mark.parametrize(
    ("attributes", "keys", "digits", "finished"),
    [
        ("", "007#5", "007", "#"),
        ("", "12*", "12*", ""),
        ('numDigits="2"', "1234#", "12", ""),
        ('numDigits="4"', "12#", "12", "#"),
        ('finishOnKey="*"', "1#2*3", "1#2", "*"),
        ('finishOnKey=""', "1#", "1#", ""),
        ('actionOnEmptyResult="true"', "#", "", "#"),
    ],
)
def test_keys_are_gathered_as_twilio_gathers_them(attributes, keys, digits, finished):
    puppet = Puppet(f'<Gather action="/next" {attributes}/>')
    puppet.caller.dial()
    puppet.caller.press(keys)
    assert (puppet.posts[1]["Digits"], puppet.posts[1]["FinishedOnKey"]) == (digits, finished)


@pytest.mark.parametrize(
    "act", [Caller.silence, lambda caller: caller.say("to a gather that takes only keys")]
)
def test_an_empty_result_falls_through_and_the_call_ends(act):
    puppet = Puppet('<Gather action="/next"/><Say>Bye</Say>')
    puppet.caller.dial()
    heard = act(puppet.caller)
    assert (heard.lines, heard.ended) == (["Bye"], True)
    assert [(post["path"], post["CallStatus"]) for post in puppet.posts[1:]] == [
        ("voice/form/status", "completed")
    ]
    with pytest.raises(SimulatorError, match="No call"):
        puppet.caller.say("Hello?")


def test_holds_are_kept_apart_from_the_reply_and_each_webhook_is_timed():
    puppet = Puppet(
        "<Say>One moment.</Say><Pause/><Redirect>/hold</Redirect>",
        '<Gather action="/a"><Play>/a.mp3</Play></Gather>',
    )
    heard = puppet.caller.dial()
    assert [hold.text for hold in heard.holds] == ["One moment."]
    assert heard.lines == ["[audio https://forms.example/a.mp3]"]
    assert [timing.path for timing in puppet.caller.webhooks] == ["/voice/form", "/hold"]
    assert puppet.caller.turns == [heard.seconds]


@pytest.mark.parametrize(
    ("document", "error", "why"),
    [
        ("<Redirect>/again</Redirect>", TwilioWouldRefuse, "loop"),
        ("<Play>/missing.mp3</Play>", TwilioWouldRefuse, "cannot be played"),
        ("<Redirect>https://elsewhere.example/a</Redirect>", SimulatorError, "elsewhere.example"),
    ],
)
def test_a_call_that_leads_nowhere_is_an_error(document, error, why):
    with pytest.raises(error, match=why):
        Puppet(document).caller.dial()


def test_on_an_outbound_call_the_person_is_to():
    puppet = Puppet("<Hangup/>", outbound=True, trial=False, vouched=True)
    puppet.caller.dial(AnsweredBy="human")
    first = puppet.posts[0]
    assert (first["From"], first["To"], first["Direction"]) == (OUR_NUMBER, THEIR_NUMBER, "outbound-api")
    assert (first["AnsweredBy"], first["StirVerstat"]) == ("human", "TN-Validation-Passed-A")
    assert "Simulated" not in first


def test_a_transfer_that_nobody_takes_comes_back_to_the_form(start):
    caller = Caller(start().app, "repair")
    caller.dial()
    assert caller.say("Let me speak to a person").transfer == "+13125550142"
    assert not caller.end_transfer("no-answer").ended
    assert caller.session().asking == "trade"


def test_a_phone_can_be_put_away_between_requests(start):
    app = start().app
    kept = Phone(form="survey").model_dump_json()
    for act in (Caller.dial, lambda caller: caller.press("4"), lambda caller: caller.say("the staff")):
        caller = Caller(app, Phone.model_validate_json(kept))
        act(caller)
        kept = caller.phone.model_dump_json()
    assert caller.session().answers == {"rating": 4, "liked": ["staff"]}
    assert len(kept) < 1000


def test_a_repeated_delivery_is_the_same_request(start):
    caller = Caller(start().app, "survey", number=HIDDEN)
    caller.dial()
    assert caller.press("4").lines == caller.redeliver().lines
    assert caller.session().answers == {"rating": 4}


def test_a_texted_link_opens_and_its_page_finishes_the_session(start):
    caller = Caller(start().app, "survey")
    caller.text("Hello")
    caller.text("5")
    with pytest.raises(SimulatorError, match="No link"):
        caller.open_link()
    caller.text("send me the link")
    page = caller.open_link()
    assert page.filled == ["rating"]
    page = page.submit({"liked": ["staff", "speed"], "would_recommend": "true"})
    assert page.invalid == ["may_contact"]
    assert not page.submit({"may_contact": "false"}).has_form
    assert caller.session().answers["liked"] == ["staff", "speed"]


def test_a_call_that_is_no_trial_texts_through_the_rest_api(start):
    with FakeTwilio() as twilio:
        service = start(twilio=twilio)
        caller = service.caller("survey")
        twilio.fail(20429)
        caller.dial()
        caller.say("Text me the link")
        assert (len(twilio.requests), twilio.messages) == (1, [])
        service.wait(minutes=1)
        (text,) = twilio.messages
    assert (text["To"], caller.texts()) == (THEIR_NUMBER, [])
    assert caller.open_link(text["Body"].split()[-1]).has_form
