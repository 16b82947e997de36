"""Each voice goes with its own locale, and each transfer with a number to show. The simulator insists."""

import pytest

from tests.support.service import PUBLIC_URL, booking, form_of
from webhooks.simulator import HIDDEN, OUR_NUMBER, THEIR_NUMBER
from webhooks.simulator.twiml_reader import read_voice
from webhooks.simulator.verbs import TwilioWouldRefuse

ROOMS = "{name: rooms, type: integer}"


@pytest.fixture(params=["gather", "stream"])
def defaults(twilio, request):
    return booking(twilio) | {"calls": request.param}


@pytest.mark.parametrize(
    ("tag", "spoken", "heard"),
    [
        ("fr-CA", "fr-CA", "fr-CA"),
        ("en-AU", "en-AU", "en-AU"),
        ("es-419", "es-MX", "es-MX"),
        ("en-CA", "en-US", "en-CA"),
    ],
)
def test_a_voice_speaks_its_own_locale(start, defaults, tag, spoken, heard):
    caller = start(form_of(ROOMS, extra=f"languages: [{tag}]")).caller()
    asked = caller.dial()
    if defaults["calls"] == "gather":
        assert asked.gather.language == heard
    else:
        assert asked.relay.tts_language == spoken
    closing = caller.press("4#")
    assert closing.ended and {each.language for each in asked.sounds + closing.sounds} == {spoken}


def test_so_it_does_in_the_menu_of_languages_and_after_it(start):
    caller = start(form_of(ROOMS, extra="languages: [en-CA, es-419]")).caller()
    assert {each.language for each in caller.dial().sounds} == {"en-US", "es-MX"}
    assert {each.language for each in caller.press("2").sounds} == {"es-MX"}


def test_the_simulator_refuses_a_voice_of_another_region():
    document = b'<Response><Say voice="Polly.Lea-Neural" language="fr-CA">Allo</Say></Response>'
    with pytest.raises(TwilioWouldRefuse, match="does not speak fr-CA"):
        read_voice(document, "text/xml", PUBLIC_URL)


@pytest.mark.parametrize(
    ("number", "shown"), [(HIDDEN, OUR_NUMBER), ("Anonymous", OUR_NUMBER), (THEIR_NUMBER, None)]
)
def test_a_withheld_callers_transfer_shows_our_number(service, number, shown):
    caller = service.caller(number=number)
    caller.dial()
    assert caller.say("operator").transfer
    assert caller.phone.verbs[0].caller_id == shown


def test_so_does_the_transfer_when_the_database_has_failed(service, monkeypatch):
    monkeypatch.setattr(service.runtime.calls, "answer", lambda *_, **__: 1 / 0)
    caller = service.caller(number=HIDDEN)
    assert caller.dial().transfer and caller.phone.verbs[0].caller_id == OUR_NUMBER
