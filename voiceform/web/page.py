"""The plain form: at a session's link, and beside the chat, where it is blank if there is no session."""

import secrets
from dataclasses import dataclass, replace
from functools import partial

from flask import Blueprint, Response, after_this_request, make_response, redirect, request
from flask.typing import ResponseReturnValue

from voiceform.dialogue.handlers.page import draft
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.forms import Path
from voiceform.runtime.visits import OWNER_SECONDS, WAIT_SECONDS, Visit
from voiceform.store.sessions import Session
from voiceform.web import browser, uploads
from voiceform.web.post import AS_OF, ONLY, SECOND, SHOWN, WRITTEN_IN, Post, place_in_hand, read_post
from voiceform.web.receipt import last_notes, receipt_for
from voiceform.web.sheet import Sheet
from voiceform.web.site import Site, render

SENT = "sent"  # in the waiting page's URL: the post whose result is awaited
# A browser that is reloaded in mid-post goes back to the blank form, so it is soon given the session's link.
_GLANCE_SECONDS = 0.5


def page_blueprint(site: Site) -> Blueprint:
    blueprint = Blueprint("page", __name__)

    @blueprint.route("/l/<token>", methods=["GET", "POST"], strict_slashes=False)
    def linked(token: str) -> ResponseReturnValue:
        # A post waits its turn, so that it is judged by what the owner's system has said.
        is_post = request.method == "POST"
        sent = None if is_post else request.args.get(SENT)
        visit = site.visits.page(token, sent, seconds=OWNER_SECONDS if is_post else WAIT_SECONDS)
        form, state = visit.session.form, visit.session.state
        view = site.view(form, state, browser.language_among(form.languages, state.language))
        return _Request(site, view, read_post(view), visit).respond()

    @blueprint.route("/f/<form_id>/page", methods=["GET", "POST"])
    def unlinked(form_id: str) -> ResponseReturnValue:
        session, token = site.own_session(form_id), browser.token()
        if request.method == "POST":
            browser.refuse_other_sites(may_hide_origin=True)
        # Back fetches the page anew. Were it blank, the browser would fill it in, ready to be sent twice.
        elif session and (browser.wants_a_page() or not session.state.is_over):
            return linked(token)
        form = site.form(form_id)
        uploads.allow_for(form)
        if request.form.get(ONLY) == "begin":
            return _begin_another(form_id, session)
        key, language = browser.delivery_key(), browser.language_among(form.languages)
        session = session if session and _was_begun_elsewhere(site, session, key) else None
        if session and not session.state.is_over:
            return linked(token)
        key = key or _new_key()
        view = site.view(form, State(language, reference="", seed=site.visits.seed(key)), language)
        blank = _Request(site, view, read_post(view), None, key)
        return blank.after_another(token) if session and SECOND not in request.form else blank.respond()

    return blueprint


@dataclass(frozen=True)
class _Request:
    site: Site
    view: View  # of the session as the request found it
    post: Post
    visit: Visit | None  # None on a blank page
    key: str | None = None  # a blank page's, from which its order of options comes

    def respond(self) -> ResponseReturnValue:
        only, post = request.form.get(ONLY), self.post
        if self.visit and (request.method != "POST" or (only and self.view.state.is_over)):
            return self._result(self.visit)
        if only == "leave":
            return self._leave()
        is_drawn = only == "check" or (only == "draw" and not post.cannot_be_drawn(self.view.form))
        if request.method == "POST" and not is_drawn:
            return self._result(self._send())
        sheet = self._draft()
        html = self._draw(sheet, self.visit, self._as_of, is_second=SECOND in request.form)
        if only == "check":
            return {"applying": sheet.applying(), "urgent": sheet.is_urgent(), "html": html}
        return html

    def after_another(self, token: str) -> ResponseReturnValue:
        """A blank page's post from a browser that has sent the form since: that post again, or another."""
        if request.form.get(ONLY) == "check":
            return self.respond()
        visit = self.site.visits.page(token, self.site.visits.fingerprint(self.post.summary))
        if visit.turn:
            return self._result(visit)
        return replace(self, key=_new_key())._draw(self._draft(), None, 0, is_second=True)

    @property
    def _as_of(self) -> int:
        return self.view.state.changes if self.post.page.as_of is None else self.post.page.as_of

    def _draft(self) -> Sheet:
        post = self.post
        return Sheet(draft(self.view, post.page), post.typed, post.errors, stored=self.view.state)

    def _leave(self) -> ResponseReturnValue:
        if self.visit is None and self.post.is_blank:
            return {}
        visit = self._send()
        return {"token": visit.token, "has_errors": bool(self._sheet_after(visit).errors)}

    def _send(self) -> Visit:
        visits, post, language = self.site.visits, self.post, self.view.state.language
        is_faulty = bool(post.errors) and any(map(draft(self.view, post.page).applies, post.errors))
        fingerprint = browser.delivery_key() and visits.fingerprint(post.summary)
        page = replace(post.page, stays=post.page.stays or is_faulty, fingerprint=fingerprint)
        if self.visit:
            visit = visits.send_page(self.visit.token, page, post.pictures, language)
        else:
            visit = visits.start_page(self.view.form, browser.newcomer(language), page, post.pictures)
            if fingerprint:
                lifetime = self.view.form.expires_after
                after_this_request(partial(browser.keep_token, token=visit.token, lifetime=lifetime))
        return visits.settled(visit, _GLANCE_SECONDS if browser.wants_a_page() else OWNER_SECONDS)

    def _result(self, visit: Visit) -> ResponseReturnValue:
        state = visit.session.state
        if state.is_over:
            return _finished(self._view_of(visit), visit)
        if state.is_asking_owner:
            return _waiting(self._view_of(visit), visit)
        sheet, is_stale = self._sheet_after(visit), visit.was_told("page_entry_gone")
        has_moved_on = visit.turn is not None and not (self.post.page.stays or is_stale)
        focus = sheet.first_open() if has_moved_on else place_in_hand()
        return self._draw(sheet, visit, state.changes, focus, has_moved_on=has_moved_on, is_stale=is_stale)

    def _view_of(self, visit: Visit) -> View:
        return self.site.view(visit.session.form, visit.session.state, self.view.state.language)

    def _sheet_after(self, visit: Visit) -> Sheet:
        view, state, turn = self._view_of(visit), visit.session.state, visit.turn
        refused = {path: refusal.say(view.locale) for path, refusal in visit.refused.items()}
        errors = (turn.reply.errors if turn else {}) | state.renumbered(
            self.post.errors | refused, self._as_of
        )
        # Elsewhere the answer is shown rather than the entry, since it may be newer than the page.
        kept = {
            path: texts
            for path, texts in state.renumbered(self.post.typed, self._as_of).items()
            if path in errors or not (state.answer(path) or path in state.declined)
        }
        return Sheet(view, kept, {path: errors[path] for path in errors if view.applies(path)}, state)

    def _draw(
        self, sheet: Sheet, visit: Visit | None, as_of: int, focus: Path | None = None, **facts: bool
    ) -> str:
        if visit:
            here, key = browser.relative(".linked", token=visit.token), _new_key()
        else:
            here, key = browser.relative(".unlinked", form_id=sheet.view.form.id), self.key or ""
        hidden = {
            AS_OF: as_of,
            browser.DELIVERY_KEY: key,
            SHOWN: " ".join(sheet.paths),
            WRITTEN_IN: sheet.view.locale.tag,
        }
        return render(
            "page",
            sheet.view,
            here=here,
            token=visit and visit.token,
            whose=self.site.visits.fingerprint(visit.session.id) if visit else "",
            hidden=hidden | ({SECOND: "yes"} if facts.get("is_second") else {}),
            sheet=sheet,
            focus=None if sheet.wrong else focus,
            uploads=uploads,
            **facts,
        )


def _was_begun_elsewhere(site: Site, session: Session, key: str | None) -> bool:
    """Whether another tab began it while this blank page was open. A program's posts each stand alone."""
    is_browser = browser.wants_a_page() or request.form.get(ONLY) in ("check", "leave")
    return is_browser and key is not None and session.state.seed != site.visits.seed(key)


def _begin_another(form_id: str, session: Session | None) -> Response:
    blank = browser.relative(".unlinked", form_id=form_id, language=request.args.get("language"))
    response = make_response(redirect(blank, 303))
    return browser.forget_token(response) if session and session.state.is_over else response


def _finished(view: View, visit: Visit) -> str:
    receipt = receipt_for(view, not_saved=visit.was_told("not_saved"))
    is_anyones = visit.session.respondent.number is None and not view.state.known
    return render(
        "finished",
        view,
        receipt=receipt,
        notes=last_notes(view) if visit.was_told("closing") else [],
        urgent=view.state.heard_urgent_words,
        offers_another=request.endpoint == "web.page.unlinked" or (is_anyones and receipt.may_start_again),
    )


def _waiting(view: View, visit: Visit) -> ResponseReturnValue:
    query = {SENT: visit.fingerprint, "language": view.locale.tag}
    again = browser.relative(".linked", token=visit.token, **query)
    html = render("waiting", view, again=again, urgent=view.state.heard_urgent_words)
    return make_response(html, {"Refresh": f"1; url={again}"})


def _new_key() -> str:
    return secrets.token_hex(16)
