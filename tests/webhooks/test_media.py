"""Fetching a picture message's media."""

import itertools
import threading
import time
from contextlib import closing

import pytest

from tests.support.media_host import MediaHost
from tests.support.pictures import JPEG, PNG, SVG
from tests.support.service import eventually, form_of
from voiceform.runtime import picture_messages
from voiceform.runtime.photos import PhotoRefused
from voiceform.settings import Settings
from webhooks.media import TwilioMedia

FORM = form_of(
    "{name: picture, type: photo, question: 'Can you show the damage?'}",
    "{name: rooms, type: integer, question: 'How many rooms?'}",
    "{name: notes, type: text, question: 'Anything else?'}",
)
API = "https://api.twilio.com/2010-04-01/Accounts/AC0/Messages/MM0/Media/ME0"


@pytest.fixture
def host():
    with closing(MediaHost()) as host:
        yield host


@pytest.fixture
def service(start):
    service = start(FORM)
    service.text("hi")
    service.texts()
    return service


def send(service, *urls, declared="image/png", **raw):
    for index, url in enumerate(urls):
        raw |= {f"MediaUrl{index}": url, f"MediaContentType{index}": declared}
    service.caller().text("", NumMedia=str(len(urls)), **raw)


def stored(service):
    return service.column("SELECT content FROM photos ORDER BY media_type DESC")


def fetches(twilio):
    return sum(method == "GET" for method, _, _ in twilio.requests)


def test_the_credentials_go_to_the_api_and_not_to_the_media_host(service, twilio, host):
    send(service, twilio.add_media(host.add(PNG)), twilio.add_media(host.add(JPEG)))
    assert stored(service) == [PNG, JPEG]
    assert service.column("SELECT media_type FROM photos ORDER BY 1 DESC") == ["image/png", "image/jpeg"]
    assert ["Authorization" in each for each in host.requests] == [False, False]
    assert service.texts() == ["Thanks, I have the photos.\nHow many rooms?"]


def test_a_repeated_webhook_is_fetched_and_stored_once(service, twilio, host):
    url = twilio.add_media(host.add(PNG))
    for _ in range(2):
        send(service, url, MessageSid="MM1")
    assert (stored(service), len(host.requests), len(service.texts())) == ([PNG], 1, 1)


def test_no_other_host_is_fetched(service, twilio, host):
    other = host.add(PNG)
    send(service, other, other.replace("//", f"//{twilio.url.removeprefix('http://')}@"), "http://[", "x")
    assert (stored(service), host.requests, fetches(twilio)) == ([], [], 0)
    assert "didn't reach me" in service.texts()[0]


@pytest.mark.parametrize(
    ("location", "is_followed"),
    [
        ("https://mms.twiliocdn.com/a?Signature=b", True),
        ("https://s3-external-1.amazonaws.com/a", True),
        ("http://mms.twiliocdn.com/a", False),
        ("https://mms.twiliocdn.com.example/a", False),
        ("https://mms.twiliocdn.com@other.example/a", False),
    ],
)
def test_a_redirect_leads_only_to_twilios_media_hosts(requests_mock, location, is_followed):
    media = TwilioMedia(Settings.isolated(twilio_account_sid="AC0", twilio_auth_token="token"))
    requests_mock.get(API, status_code=307, headers={"Location": location})
    requests_mock.get(location, content=PNG)
    if is_followed:
        assert media.fetch(API, time.monotonic() + 60) == PNG
    else:
        with pytest.raises(PhotoRefused):
            media.fetch(API, time.monotonic() + 60)
    signed = ["Authorization" in each.headers for each in requests_mock.request_history]
    assert signed == ([True, False] if is_followed else [True])


def test_fresh_media_is_tried_again_and_later_texts_keep_their_order(service, twilio, host):
    twilio.fail(20404, times=2)
    send(service, twilio.add_media(host.add(PNG)))
    service.text("3", "The door sticks")
    service.wait(seconds=1)
    assert (stored(service), service.texts()) == ([], [])
    service.wait(seconds=3)
    (answers,) = service.submissions("booking")
    assert (len(answers.pop("picture")), answers) == (1, {"rooms": 3, "notes": "The door sticks"})


def test_media_that_never_comes_is_owned_up_to(service, twilio, host):
    send(service, f"{twilio.url}/missing", twilio.add_media(host.add(PNG)))
    service.wait(seconds=1)
    service.wait(seconds=3)
    assert stored(service) == [PNG]
    assert "Your picture didn't reach me" in service.texts()[0]


def test_stop_does_not_wait_behind_a_picture(service, twilio, host):
    twilio.fail(20404)
    send(service, twilio.add_media(host.add(PNG)))
    service.text("STOP")
    assert service.count("opt_outs") == 1
    service.wait(seconds=1)
    assert (stored(service), service.texts()) == ([], [])


def test_an_endless_file_is_cut_off(service, twilio, host):
    send(service, twilio.add_media(host.add(lambda: itertools.repeat(PNG.ljust(100_000)))))
    assert stored(service) == []
    assert "too large" in service.texts()[0]


def test_a_trickle_meets_the_deadline(service, twilio, host, monkeypatch):
    monkeypatch.setattr(picture_messages, "FETCH_SECONDS", 0.3)
    send(service, twilio.add_media(host.add(lambda: iter(lambda: time.sleep(0.01) or b"x", None))))
    service.wait(seconds=1)
    assert "didn't reach me" in service.texts()[0]


def test_half_a_file_is_not_kept(service, twilio, host):
    send(service, twilio.add_media(host.add(PNG, length=len(PNG) * 2)))
    service.wait(seconds=1)
    service.wait(seconds=3)
    assert stored(service) == []
    assert "didn't reach me" in service.texts()[0]


def test_the_declared_type_cannot_make_a_picture(service, twilio, host):
    send(service, twilio.add_media(host.add(SVG)))
    assert stored(service) == []
    assert "isn't a picture" in service.texts()[0]


@pytest.mark.parametrize("declared", ["video/3gpp", "audio/amr", "text/vcard"])
def test_what_says_it_is_no_picture_is_not_fetched(service, twilio, host, declared):
    send(service, twilio.add_media(host.add(PNG)), declared=declared)
    assert fetches(twilio) == 0
    assert "isn't a picture" in service.texts()[0]


def test_nothing_is_fetched_where_no_photo_is_wanted(start, twilio, host):
    service = start()
    send(service, twilio.add_media(host.add(PNG)))
    assert fetches(twilio) == 0
    assert "can't take a picture" in service.texts()[0]
    assert service.export("--partial")[0]["remarks"] == ["(an attachment, which was not kept)"]


def test_the_webhook_does_not_wait_and_another_process_takes_over(start, twilio, host):
    """The first process never gets its picture, which to the database is the same as being killed."""
    released = threading.Event()

    def stalls_once():
        if len(host.requests) == 1:
            released.wait(30)
        yield PNG

    first = start(FORM, background=True)
    first.webhook(
        "/sms/booking",
        MessageSid="MM1",
        From="+12025550143",
        To="+12025550100",
        MediaUrl0=twilio.add_media(host.add(stalls_once)),
    )
    eventually(lambda: host.requests)
    second = start(FORM)
    second.wait(seconds=31)
    assert stored(second) == [PNG]
    released.set()
    first.runtime.workers.close(30)
    assert (stored(second), second.count("turns")) == ([PNG], 1)
