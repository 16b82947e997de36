import pytest
from twilio.request_validator import RequestValidator

from tests.support.service import PUBLIC_URL

CALL = {"CallSid": "CA1", "From": "+12025550143", "To": "+12025550100", "Digits": ""}


def post(service, path, *, token=None, signed_as=None, data=CALL):
    validator = RequestValidator(token or service.twilio.auth_token)
    signature = validator.compute_signature(signed_as or service.settings.public_url + path, CALL)
    return service.app.test_client().post(path, data=data, headers={"X-Twilio-Signature": signature})


@pytest.mark.parametrize(
    "path",
    [
        "/voice/booking",
        "/voice/booking/turn?after=1",
        "/voice/booking/status",
        "/sms",
        "/sms/booking",
        "/simulator/inbox",
    ],
)
def test_a_missing_or_wrong_signature_is_refused(service, path):
    assert service.app.test_client().post(path, data=CALL).status_code == 403
    assert post(service, path, token="another").status_code == 403
    assert post(service, path, data=CALL | {"From": "+12025550199"}).status_code == 403
    assert service.column("SELECT id FROM sessions") == []


def test_the_public_url_and_the_raw_query_are_what_count(service):
    path = "/voice/booking?from=a%3Ab%2Fc%40d&n=%C3%A9"
    assert post(service, path).status_code == 200
    assert post(service, path, signed_as="http://localhost" + path).status_code == 403


def test_a_proxy_may_put_the_service_under_a_path(start):
    service = start(public_url=f"{PUBLIC_URL}/forms")
    assert f"{PUBLIC_URL}/forms/voice/booking/turn?" in post(service, "/voice/booking").text


def test_either_token_is_good_during_a_rotation(start):
    service = start(twilio_auth_token="old, new")
    assert [post(service, "/voice/booking", token=token).status_code for token in ("old", "new")] == [
        200,
        200,
    ]


def test_an_oversized_request_is_refused(service):
    assert post(service, "/voice/booking", data=CALL | {"SpeechResult": "x" * 2_000_000}).status_code == 413
