"""Who may see the console: someone with the password or, on a local set-up, with a generated link."""

import hashlib
import hmac
import logging
import re
from datetime import timedelta
from typing import Literal
from urllib.parse import quote, urlsplit

from flask import Blueprint, Flask, Request, abort, redirect, render_template, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue

from console.admin.urls import go_to
from console.setup.server import is_loopback
from voiceform.runtime.runtime import Runtime
from voiceform.store import counters, secrets, sign_ins
from voiceform.web.browser import from_root, network_of

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 10  # wrong ones, from one address
ATTEMPTS_PERIOD = timedelta(minutes=15)
SIGNED_IN_FOR = timedelta(hours=24)

WayIn = Literal["password", "link", "closed"]

_OPEN_TO_ALL = ("admin.static", "admin.sign_in")
_CONSOLE_PAGE = re.compile(r"/admin(/(?!\.|%2[eE])[\w%~.-]+)*(\?[!-~]*)?", re.ASCII)


def sign_in_link(app: Flask) -> str | None:
    """The link that opens a local console. None when there is a password, or the console is closed."""
    runtime: Runtime = app.extensions["voiceform"]
    if _way_in(runtime) != "link":
        return None
    return f"{runtime.public_url}/admin/sign-in?token={_link_token(runtime)}"


def note_password(runtime: Runtime) -> None:
    """As a server starts: a changed password ends every sign-in, so that changing it back revives none."""
    password, salt = runtime.settings.admin_password or "", _derived(runtime, "password")
    # A slow hash, since it is stored.
    fingerprint = password and hashlib.scrypt(password.encode(), salt=salt.encode(), n=2**12, r=8, p=1).hex()
    with runtime.database.read_then_write() as db:
        sign_ins.note_password(db, fingerprint)


class ConsoleCookie(SecureCookieSessionInterface):
    """Flask would set up the cookie's signing for every request, a caller's turn included."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        return super().open_session(app, request) if request.path.startswith("/admin") else None


def add_sign_in(app: Flask, console: Blueprint, runtime: Runtime) -> None:
    public = urlsplit(runtime.public_url)
    views = SignInViews(runtime)
    app.session_interface = ConsoleCookie()
    app.config.update(
        # With the password in the key, no server takes a cookie from one that has yet to be given a new one.
        SECRET_KEY=_derived(runtime, f"cookie {runtime.settings.admin_password or ''}"),
        PERMANENT_SESSION_LIFETIME=SIGNED_IN_FOR,
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_NAME="voiceform_console",
        # Behind a prefix, the console has one path in public and another on loopback.
        SESSION_COOKIE_PATH="/" if public.path else "/admin",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=public.scheme == "https",
    )
    console.before_request(views.require_owner)
    console.route("/sign-in", methods=["GET", "POST"])(views.sign_in)
    console.post("/sign-out")(views.sign_out)


class SignInViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._way_in = _way_in(runtime)
        self._key = _derived(runtime, "attempts")
        self._secret = runtime.settings.admin_password or _link_token(runtime)

    def require_owner(self) -> ResponseReturnValue | None:
        if self._way_in == "closed" and request.endpoint != "admin.static":
            return self._page(), 403
        if request.endpoint in _OPEN_TO_ALL or self._is_signed_in():
            return None
        if request.method == "POST":
            abort(401, "You are signed out. Reload the page and sign in again.")
        query = request.query_string.decode("latin-1")
        return go_to("sign_in", next=quote(request.path) + (query and f"?{query}"))

    def sign_in(self) -> ResponseReturnValue:
        offered = request.args.get("token") if self._way_in == "link" else request.form.get("password")
        if offered is None:
            return self._onward() if self._is_signed_in() else self._page()
        match self._attempt(offered.strip()):
            case "too many":
                seconds = int(ATTEMPTS_PERIOD.total_seconds())
                problem = f"Too many wrong attempts. Try again in {seconds // 60} minutes."
                return self._page(problem), 429, {"Retry-After": str(seconds)}
            case "wrong":
                log.warning("a sign-in to the console was refused")
                return self._page(f"That {self._way_in} is not right."), 403
        with self._runtime.database.write() as db:
            sign_ins.end(db, _token())  # Sign out could no longer reach it
            token = sign_ins.begin(db, self._runtime.database.now() + SIGNED_IN_FOR)
        session.clear()
        session.permanent, session["owner"] = True, token
        return self._onward()

    def sign_out(self) -> ResponseReturnValue:
        with self._runtime.database.write() as db:
            sign_ins.end(db, _token())
        session.clear()
        return go_to("sign_in")

    def _is_signed_in(self) -> bool:
        if "owner" in session:
            with self._runtime.database.read() as db:
                if not sign_ins.is_open(db, _token(), self._runtime.database.now()):
                    del session["owner"]  # so that the sign-in page shows no navigation
        return "owner" in session

    def _attempt(self, offered: str) -> Literal["right", "wrong", "too many"]:
        """Counted before it is checked, so that guesses sent all at once cannot pass the limit."""
        counter = f"sign-ins {secrets.disguise(self._key, network_of(request.remote_addr or ''))}"
        with self._runtime.transactions.begin() as tx:
            if not counters.take(tx.db, counter, tx.now, ATTEMPTS_PERIOD, MOST_ATTEMPTS):
                return "too many"
            if hmac.compare_digest(*(secrets.disguise(self._key, each) for each in (offered, self._secret))):
                counters.give_back(tx.db, counter)
                return "right"
            return "wrong"

    def _onward(self) -> ResponseReturnValue:
        wanted = request.args.get("next", "")
        return redirect(from_root(wanted if _CONSOLE_PAGE.fullmatch(wanted) else "/admin"), 303)

    def _page(self, problem: str | None = None) -> str:
        return render_template("admin/sign_in.html", way_in=self._way_in, problem=problem)


def _token() -> str:
    return str(session.get("owner", ""))


def _way_in(runtime: Runtime) -> WayIn:
    if runtime.settings.admin_password:
        return "password"
    is_local = is_loopback(urlsplit(runtime.public_url).hostname or "")
    return "link" if is_local and not runtime.settings.has_twilio else "closed"


def _link_token(runtime: Runtime) -> str:
    return _derived(runtime, "link")[:32]


def _derived(runtime: Runtime, purpose: str) -> str:
    return secrets.disguise(secrets.get(runtime.database, "console"), purpose)
