import re
from datetime import timedelta
from urllib.parse import urljoin

import pytest

from tests.web.samples import BOOKING
from voiceform.runtime import visits


def start_from(service, address="192.0.2.1", **headers):
    client = service.app.test_client()
    return service.chat(
        "booking", client, environ_base={"REMOTE_ADDR": address}, headers=headers
    ).response.status_code


def test_starts_are_limited_by_address_for_an_hour_and_no_address_is_kept(start):
    service = start(web_starts_per_hour=2)
    assert [start_from(service) for _ in range(3)] == [200, 200, 429]
    assert start_from(service, "192.0.2.2") == 200
    assert service.count("sessions") == 3
    assert "192.0.2" not in service.dump()

    service.now += timedelta(minutes=61)
    assert start_from(service) == 200


def test_the_limit_holds_for_blank_pages_and_spares_sessions_under_way(start):
    service = start(web_starts_per_hour=1)
    page = service.open("/f/booking/page")
    service.chat("booking").say("four")

    refused = page.send(**BOOKING)

    assert (refused.response.status_code, refused.response.headers["Retry-After"]) == (429, "3600")
    assert "try again later" in refused.text
    assert service.chat("booking").news["progress"]["done"] == 1


def test_one_ipv6_network_counts_as_one_address(start):
    service = start(web_starts_per_hour=1)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"]
    assert [start_from(service, address) for address in addresses] == [200, 429, 200, 200, 200]


@pytest.mark.parametrize(("proxies", "statuses"), [(0, [200, 429, 429]), (1, [200, 200, 429])])
def test_only_the_stated_number_of_proxies_is_believed(start, proxies, statuses):
    service = start(web_starts_per_hour=1, proxies=proxies)
    chains = ["192.0.2.7", "192.0.2.8", "192.0.2.9, 192.0.2.8"]
    assert [start_from(service, **{"X-Forwarded-For": chain}) for chain in chains] == statuses


def test_one_session_takes_only_so_many_turns_an_hour(service, monkeypatch):
    monkeypatch.setattr(visits, "TURNS_PER_HOUR", 2)
    chat = service.chat("booking")
    assert [chat.say("repeat").response.status_code for _ in range(2)] == [200, 429]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://localhost"}, 200),
        ({"Origin": "https://forms.example.com"}, 200),
    ],
)
def test_the_chat_takes_posts_from_its_own_site_alone(start, headers, status):
    assert start_from(start(public_url="https://forms.example.com/prefix"), **headers) == status


@pytest.mark.parametrize("path", ["/", "/no/such/page"])
def test_an_unknown_address_gets_our_own_page(service, path):
    client = service.app.test_client()
    response = client.get(path)
    assert (response.status_code, "find that page" in response.text) == (404, True)
    assert "Content-Security-Policy" in response.headers
    style = re.search(r'rel="stylesheet" href="([^"]+)"', response.text)[1]
    with client.get(urljoin(path, style)) as sheet:
        assert sheet.status_code == 200
    assert "find that page" not in client.post(path).text
    assert client.get("/simulator/inbox").status_code == 405
