import re
from datetime import timedelta
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

from console.admin.sign_in import MOST_ATTEMPTS, sign_in_link
from tests.console.admin.owner import PASSWORD, Owner, newest, words

LOCAL = {"twilio_account_sid": None, "twilio_auth_token": (), "public_url": None}


def with_cookie_of(owner, service):
    other = Owner(service.app)
    other.client.set_cookie(
        "voiceform_console", owner.client.get_cookie("voiceform_console", path="/admin").value, path="/admin"
    )
    return other


def console_routes(app):
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/admin") and rule.endpoint not in ("admin.static", "admin.sign_in"):
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                yield method, re.sub(r"<[^>]+>", "1", rule.rule)


def test_no_route_is_served_to_a_stranger(start):
    app = start(admin_password=PASSWORD).app
    stranger = Owner(app)
    routes = list(console_routes(app))
    assert len(routes) > 10
    for method, path in routes:
        if method == "GET":
            assert stranger.get(path).request.path == "/admin/sign-in"
        else:
            assert stranger.post(path).status_code == 401


def test_every_post_needs_a_csrf_token(open_console):
    service, owner = open_console()
    posts = [path for method, path in console_routes(service.app) if method == "POST"]
    for path in [*posts, "/admin/sign-in"]:
        assert "out of date" in owner.client.post(path, data={"password": PASSWORD}).text, path
    assert owner.is_signed_in


def test_the_password_opens_the_console_until_signing_out(start):
    owner = Owner(start(admin_password=PASSWORD).app)
    assert "That password is not right" in words(owner.sign_in("wrong"))
    assert not owner.is_signed_in
    owner.sign_in()
    assert owner.is_signed_in
    owner.post("/admin/sign-out")
    assert not owner.is_signed_in


@pytest.mark.parametrize(("password", "stays"), [(PASSWORD, True), ("another", False)])
def test_a_sign_in_outlives_a_restart_but_not_a_new_password(open_console, start, password, stays):
    _, owner = open_console()
    assert with_cookie_of(owner, start(admin_password=password)).is_signed_in is stays


def test_signing_out_ends_a_copied_cookie_on_every_server_and_no_other_sign_in(open_console, start):
    service, owner = open_console()
    colleague = Owner(service.app)
    colleague.sign_in()
    copies = [with_cookie_of(owner, each) for each in (service, start(admin_password=PASSWORD))]
    with owner.client.session_transaction("/admin") as cookie:
        assert cookie["owner"] not in service.dump()
    assert all(copy.is_signed_in for copy in copies)
    owner.post("/admin/sign-out")
    assert not any(copy.is_signed_in for copy in copies) and colleague.is_signed_in


@pytest.mark.parametrize("meanwhile", ["another", None])
def test_changing_the_password_back_revives_no_sign_in(open_console, start, meanwhile):
    old_server, before = open_console()
    new_server = start(admin_password=meanwhile)
    during = Owner(old_server.app)  # a rolling restart has yet to reach this server
    during.sign_in()
    assert during.is_signed_in and not with_cookie_of(during, new_server).is_signed_in
    changed_back = start(admin_password=PASSWORD)
    assert not any(with_cookie_of(each, changed_back).is_signed_in for each in (before, during))


def test_a_command_in_a_shell_without_the_password_signs_nobody_out(open_console):
    service, owner = open_console()
    del service.env["VOICEFORM_ADMIN_PASSWORD"]
    Path("people.csv").write_text("phone\n+12025550143\n")
    assert "1 invited" in service.run("invite", "visit", "people.csv").stdout
    assert owner.is_signed_in


def test_a_sign_in_expires_and_is_cleared_away(open_console, monkeypatch):
    service, owner = open_console()
    monkeypatch.setattr("console.admin.sign_in.SIGNED_IN_FOR", timedelta(0))
    late = Owner(service.app)
    late.sign_in()
    assert not late.is_signed_in and service.count("sign_ins") == 2
    service.wait(seconds=30)
    assert owner.is_signed_in and service.count("sign_ins") == 1


def test_a_local_console_opens_with_its_link_alone(start):
    app = start(**LOCAL).app
    link = urlsplit(sign_in_link(app))
    owner = Owner(app)
    assert "Open the console link" in words(owner.get("/admin"))
    for wrong in ("", "0" * 32):
        assert owner.get(link.path, token=wrong).status_code == 403
    assert owner.get(f"{link.path}?{link.query}").request.path == "/admin"


def test_the_link_stops_working_once_there_is_a_password(start):
    link = urlsplit(sign_in_link(start(**LOCAL).app))
    app = start(**LOCAL, admin_password=PASSWORD).app
    owner = Owner(app)
    owner.get(f"{link.path}?{link.query}")
    assert sign_in_link(app) is None
    assert not owner.is_signed_in


@pytest.mark.parametrize("settings", [{"public_url": None}, LOCAL | {"public_url": "https://tunnel.example"}])
def test_a_console_that_outsiders_could_reach_is_closed_without_a_password(start, settings):
    link = urlsplit(sign_in_link(start(**LOCAL).app))
    app = start(**settings).app
    assert sign_in_link(app) is None
    for path in ("/admin", f"{link.path}?{link.query}"):
        response = Owner(app).get(path)
        assert response.status_code == 403
        assert "set VOICEFORM_ADMIN_PASSWORD" in words(response)


def test_wrong_attempts_are_limited_by_address_across_processes(start):
    services = [start(admin_password=PASSWORD) for _ in range(2)]
    guessers = [Owner(service.app) for service in services]
    for guesser in guessers:
        guesser.client.environ_base["REMOTE_ADDR"] = "203.0.113.9"
    for attempt in range(MOST_ATTEMPTS):
        assert guessers[attempt % 2].sign_in("guess").status_code == 403
    assert guessers[0].sign_in().status_code == 429

    assert Owner(services[0].app).sign_in().status_code == 200
    assert "203.0.113.9" not in services[0].dump()
    services[0].wait(minutes=16)
    assert guessers[0].sign_in().status_code == 200


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/admin/forms/visit?days=7", "/admin/forms/visit?days=7"),
        (
            "/admin/forms/visit/results?sort=day,name&q=12/26",
            "/admin/forms/visit/results?sort=day,name&q=12/26",
        ),
        ("https://elsewhere.example/admin", "/admin"),
        ("//elsewhere.example", "/admin"),
        ("/admin/../../elsewhere", "/admin"),
        ("/admin/%2e%2e/%2e%2e/elsewhere", "/admin"),
        ("/admin/\\elsewhere.example", "/admin"),
        ("/admin\n", "/admin"),
    ],
)
def test_signing_in_leads_only_to_a_page_of_the_console(open_console, wanted, reached):
    _, owner = open_console()
    location = owner.client.get("/admin/sign-in", query_string={"next": wanted}).location
    assert urljoin("https://forms.example/admin/sign-in", location) == f"https://forms.example{reached}"


@pytest.mark.parametrize(("public_url", "secure"), [("https://forms.example", True), (None, False)])
def test_the_cookie_is_kept_from_scripts_and_other_sites(open_console, public_url, secure):
    _, owner = open_console(public_url=public_url)
    cookie = owner.client.get_cookie("voiceform_console", path="/admin")
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)


def test_pages_are_never_cached_and_allow_no_inline_code(open_console):
    service, owner = open_console()
    service.call()
    for path in ("/admin", f"/admin/sessions/{newest(service).id}", "/admin/sessions/none"):
        headers = owner.get(path).headers
        assert headers["Cache-Control"] == "no-store"
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
