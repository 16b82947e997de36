import pytest

from webhooks.simulator import TwilioWouldRefuse
from webhooks.simulator.twiml_reader import read_messages, read_voice
from webhooks.simulator.verbs import Gather, Pause, Redirect, Say

URL = "https://forms.example/voice/booking"


def read(inside, content_type="text/xml; charset=utf-8"):
    return read_voice(f"<Response>{inside}</Response>".encode(), content_type, URL)


def test_verbs_get_twilios_defaults_and_absolute_urls():
    gather, redirect = read(
        '<Gather action="turn?n=1"><Say voice="Polly.Amy">No <say-as interpret-as="digits">12</say-as></Say>'
        "<Pause/></Gather><Redirect>/again</Redirect>"
    )
    assert gather == Gather("https://forms.example/voice/turn?n=1", sounds=(Say("No 12"), Pause(1)))
    assert (gather.inputs, gather.finish_key, gather.on_empty) == (("dtmf",), "#", False)
    assert redirect == Redirect("https://forms.example/again")


@pytest.mark.parametrize(
    ("inside", "why"),
    [
        ("<Say>a\x0bb</Say>", "not well-formed"),
        ("<say>Hello</say>", "<say> cannot be used"),
        ("<Message>Hello</Message>", "<Message> cannot be used in a call"),
        ("Hello", "text that is in no verb"),
        ("<Say> </Say>", "empty"),
        ("<Say>One<Pause/></Say>", "<Pause> cannot be used in a <Say>"),
        ('<Say voice="man">One<break/></Say>', "with this voice"),
        (f'<Say voice="Polly.Joanna">{"a" * 3001}</Say>', "takes 3,000"),
        (f"<Say>{'a' * 3500}</Say>" * 19, "11750"),
        ('<Say voice="Polly.Joanna-Neural" language="ja-JP">はい</Say>', "does not speak ja-JP"),
        ("<Gather/>", "no action"),
        ('<Gather action="/a" speechTimout="2"/>', "no attribute speechTimout"),
        ('<Gather action="/a" numDigits="0"/>', 'numDigits="0"'),
        ('<Gather action="/a" timeout="1.5"/>', 'timeout="1.5"'),
        ('<Gather action="/a" finishOnKey="##"/>', "finishOnKey"),
        ("<Gather action='/a' input=\"['dtmf', 'speech']\"/>", "input="),
        ("<Gather action='/a' hints=\"['one', 'two']\"/>", "Python list"),
        (f'<Gather action="/a" hints="{"a" * 101}"/>', "100 characters"),
        (f'<Gather action="/a" hints="{"a," * 501}"/>', "500 hints"),
        ('<Gather action="/a" speechModel="phone_call" speechTimeout="auto"/>', "13335"),
        ('<Gather action="/a" speechModel="phone_call" language="de-DE"/>', "de-DE"),
        ('<Gather action="/a"><Redirect>/b</Redirect></Gather>', "in a <Gather>"),
        ('<Gather action="/é"/>', "action="),
        ("<Redirect>ftp://forms.example/a</Redirect>", "not an HTTP URL"),
        ("<Redirect>/a</Redirect><Say>Hello</Say>", "can never run"),
        ("<Hangup><Say>Bye</Say></Hangup>", "cannot hold anything"),
        ("<Dial>555 0199</Dial>", "E.164"),
    ],
    ids=lambda value: value[:30],
)
def test_what_twilio_would_refuse_is_refused(inside, why):
    with pytest.raises(TwilioWouldRefuse, match=why):
        read(inside)


def test_plain_text_is_not_twiml():
    with pytest.raises(TwilioWouldRefuse, match="text/plain"):
        read("<Say>Hello</Say>", "text/plain")


def test_a_reply_to_a_text_holds_only_messages_that_fit():
    def read_reply(inside):
        return read_messages(f"<Response>{inside}</Response>".encode(), "text/xml")

    assert read_reply("<Message>One</Message><Message>Two</Message>") == ["One", "Two"]
    with pytest.raises(TwilioWouldRefuse, match="not a messaging verb"):
        read_reply("<Say>One</Say>")
    with pytest.raises(TwilioWouldRefuse, match="1601 characters"):
        read_reply(f"<Message>{'a' * 1601}</Message>")
