from concurrent.futures import ThreadPoolExecutor

import pytest
from jsonschema import Draft202012Validator

from tests.support.reminders import ANN, BOB, KEY, REMINDER, get, post, reminders
from voiceform.web.api_messages import ExportLine
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER

URL = "/api/forms/reminder/sessions"
SIGNED = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture
def defaults(twilio):
    return reminders(twilio)


def test_a_text_begins_a_session_whose_export_line_can_be_read(service, twilio):
    created = post(service)
    assert (created.status_code, list(created.json)) == (201, ["id"])
    assert (twilio.messages[0]["To"], twilio.messages[0]["From"]) == (THEIR_NUMBER, OUR_NUMBER)
    assert "Hello, Ann." in twilio.messages[0]["Body"]
    service.text("April 23 1980", "yes", "2")
    line = get(service, created.json["id"]).json
    assert line == service.export()[0] and (line["known"], line["answers"]["guests"]) == (ANN, 2)
    assert get(service, line["reference"]).status_code == 404


def test_a_link_sends_nothing_and_stays_open_for_two_weeks(service, twilio):
    created = post(service, "link", to=None).json
    assert set(created) == {"id", "link"} and twilio.messages == []
    service.wait(days=13)
    assert service.client.get(created["link"]).status_code == 200
    service.wait(days=2)
    assert service.client.get(created["link"]).status_code == 410
    assert get(service, created["id"]).json["status"] == "expired"


def test_a_text_takes_up_a_link_in_the_language_that_was_asked_for(start):
    service = start(REMINDER + "languages: [en-US, es-US]")
    created = post(service, "link", language="es").json
    service.wait(days=3)
    service.text("hola", "1980-04-23", "sí", "2")
    line = get(service, created["id"]).json
    assert (line["status"], line["language"]) == ("completed", "es-US")


def test_a_caller_takes_up_a_link_and_hears_no_known_value_before_the_check(service):
    created = post(service, "link").json
    caller = service.caller(vouched=False)
    assert "Ann" not in caller.dial().text
    assert "March 15" in caller.say("April 23rd 1980").text
    caller.say("yes")
    caller.hang_up()
    assert get(service, created["id"]).json["answers"]["coming"] is True


@pytest.mark.parametrize(
    ("key", "sent"),
    [(KEY, None), (KEY, "Bearer é"), (KEY, f"Basic {KEY}"), (None, "Bearer "), (None, "Bearer None")],
)
def test_only_the_key_opens_it(start, key, sent):
    service, headers = start(api_key=key), {"Authorization": sent} if sent else {}
    for response in (
        service.client.post(URL, json={"by": "link"}, headers=headers),
        service.client.get("/api/sessions/s1", headers=headers),
    ):
        assert (response.status_code, response.json["error"]) == (401, "unauthorized")
    assert service.count("sessions") == 0


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ({"by": "post"}, "by"),
        ({"to": None}, "to"),
        ({"to": "555-0143"}, "to"),
        ({"to": "+447400123456"}, "to"),
        ({"language": "fr"}, "language"),
        ({"knwon": {}}, "knwon"),
        ({"known": {"visit": "soon"}}, "known.visit"),
        ({"known": {"visit": "01/02/2090"}}, "known.visit"),
        ({"known": {"born": "1980-02-31"}}, "known.born"),
        ({"known": {"shoe": 9}}, "known.shoe"),
        ({"known": {"ticket": {"a": [1]}}}, "known.ticket"),
        ({"known": {"ticket": float("nan")}}, "known.ticket"),
    ],
)
def test_a_bad_value_is_named(service, twilio, body, name):
    response = post(service, **body)
    assert (response.status_code, list(response.json["problems"])) == (422, [name])
    assert "1980" not in response.text and service.count("sessions") == 0 and twilio.messages == []


@pytest.mark.parametrize(
    ("body", "status"),
    [("", 400), (b"\xff", 400), ('{"known":' + "[" * 20_000, 400), ("[]", 422), (" " * 200_000, 413)],
    ids=["empty", "not text", "deep", "a list", "large"],
)
def test_a_body_that_cannot_be_read_gets_json(service, body, status):
    response = service.client.post(URL, data=body, headers=SIGNED)
    assert response.status_code == status and response.json["message"]


def test_a_value_that_the_form_needs_is_pointed_out(service):
    assert post(service, "link", known={"first_name": "Ann"}).json["missing"] == ["born", "visit"]


def test_a_key_gives_one_session_and_one_text_at_once_and_after_a_restart(start, twilio):
    service = start()
    with ThreadPoolExecutor(4) as pool:
        responses = list(pool.map(lambda _: post(service, key="one"), range(4)))
    service.text("STOP")
    responses.append(post(start(), known=dict(reversed(ANN.items())), key="one"))
    assert {(each.status_code, each.json["id"]) for each in responses} == {(201, responses[0].json["id"])}
    assert len(twilio.messages) == service.count("sessions") == 1
    assert post(service, known=BOB, key="one").json["error"] == "key_reused"


def test_a_repeat_gets_the_same_link_which_is_not_stored(start):
    service = start()
    created = post(service, "link", key="my-own-key").json
    assert post(start(), "link", key="my-own-key").json == created
    assert created["link"][-32:] not in service.dump() and "my-own-key" not in service.dump()


def test_it_says_why_a_text_cannot_go(start, twilio):
    def outcome(service, **body):
        response = post(service, **body)
        return response.status_code, response.json["error"]

    assert outcome(start(twilio=None)) == (503, "no_twilio")
    assert outcome(start(sms_from=None)) == (503, "no_sender")
    service = start(texts_per_day=1)
    twilio.fail(21608)
    assert outcome(service) == (502, "trial_account")
    assert outcome(service) == (429, "texts_per_day")
    service.text("STOP")
    assert outcome(service) == (422, "opted_out")


def test_a_text_in_quiet_hours_goes_in_the_morning(service, twilio):
    service.wait(hours=11)
    waiting = post(service).json["waiting"]
    service.wait(hours=5)
    assert waiting["reason"] == "quiet_hours" and twilio.messages == []
    service.wait(hours=5)
    assert len(twilio.messages) == 1


def test_real_responses_fit_the_openapi_document(service):
    document = service.client.get("/api/openapi.json").json
    create = document["paths"]["/api/forms/{form}/sessions"]["post"]
    read = document["paths"]["/api/sessions/{id}"]["get"]

    def check(value, described):
        schema = described["content"]["application/json"]["schema"]
        Draft202012Validator(schema | {"components": document["components"]}).validate(value)

    first = post(service)
    check({"by": "text", "to": THEIR_NUMBER, "known": ANN}, create["requestBody"])
    others = [post(service, known=BOB), post(service, "link", known={}), post(service, "call")]
    for response in (first, *others, service.client.post(URL), service.client.post(URL, headers=SIGNED)):
        check(response.json, create["responses"][str(response.status_code)])
    service.text("April 23 1980", "yes", "2")
    for response in (get(service, first.json["id"]), get(service, others[0].json["id"]), get(service, "s0")):
        check(response.json, read["responses"][str(response.status_code)])
    assert set(service.export()[0]) == set(ExportLine.model_fields)


def test_a_wrong_address_or_method_gets_json(service):
    assert service.client.get("/api/nothing").json["error"] == "not_found"
    assert service.client.get(URL).json["error"] == "method_not_allowed"
    assert (
        service.client.post(URL.replace("reminder", "x"), json={"by": "link"}, headers=SIGNED).status_code
        == 404
    )
