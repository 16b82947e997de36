"""The plain form: at a session's link, and beside the chat, where it is blank if there is no session."""

import secrets
from dataclasses import dataclass, replace

from flask import Blueprint, make_response, request
from flask.typing import ResponseReturnValue

from voiceform.dialogue.handlers.page import draft
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.forms import Path
from voiceform.runtime.visits import OWNER_SECONDS, WAIT_SECONDS, Visit
from voiceform.web import browser, uploads
from voiceform.web.post import AS_OF, ONLY, SHOWN, Post, place_in_hand, read_post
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
        if request.method == "POST":
            browser.refuse_other_sites(may_hide_origin=True)
        elif (session := site.own_session(form_id)) and not session.state.is_over:
            return linked(browser.token())
        form = site.form(form_id)
        uploads.allow_for(form)
        language, key = browser.language_among(form.languages), browser.delivery_key() or _new_key()
        view = site.view(form, State(language, reference="", seed=site.visits.seed(key)), language)
        return _Request(site, view, read_post(view), None, key).respond()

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
        # No browser can be given a chosen file back, so a post that has one is stored.
        if request.method == "POST" and only != "check" and (only != "draw" or post.pictures):
            return self._result(self._send())
        sheet = Sheet(draft(self.view, post.page), post.typed, post.errors, stored=self.view.state)
        as_of = self.view.state.changes if post.page.as_of is None else post.page.as_of
        html = self._draw(sheet, self.visit, as_of)
        if only == "check":
            return {"applying": sheet.applying(), "urgent": sheet.is_urgent(), "html": html}
        return html

    def _send(self) -> Visit:
        visits, post, language = self.site.visits, self.post, self.view.state.language
        is_faulty = bool(post.errors) and any(map(draft(self.view, post.page).applies, post.errors))
        fingerprint = browser.delivery_key() and visits.fingerprint(post.summary)
        page = replace(post.page, stays=post.page.stays or is_faulty, fingerprint=fingerprint)
        if self.visit:
            visit = visits.send_page(self.visit.token, page, post.pictures, language)
        else:
            visit = visits.start_page(self.view.form, browser.newcomer(language), page, post.pictures)
        is_browser = "text/html" in request.accept_mimetypes.values()
        return visits.settled(visit, _GLANCE_SECONDS if is_browser else OWNER_SECONDS)

    def _result(self, visit: Visit) -> ResponseReturnValue:
        state, turn = visit.session.state, visit.turn
        view = self.site.view(self.view.form, state, self.view.state.language)
        if state.is_over:
            receipt = receipt_for(view, not_saved=visit.was_told("not_saved"))
            notes = last_notes(view) if visit.was_told("closing") else []
            return render(
                "finished", view, receipt=receipt, notes=notes, urgent=view.state.heard_urgent_words
            )
        if state.is_asking_owner:
            return _waiting(view, visit)
        since = self.view.state.changes if self.post.page.as_of is None else self.post.page.as_of
        refused = {path: refusal.say(view.locale) for path, refusal in visit.refused.items()}
        errors = (turn.reply.errors if turn else {}) | state.renumbered(self.post.errors | refused, since)
        # Elsewhere the answer is shown rather than the entry, since it may be newer than the page.
        kept = {
            path: texts
            for path, texts in state.renumbered(self.post.typed, since).items()
            if path in errors or not (state.answer(path) or path in state.declined)
        }
        sheet = Sheet(view, kept, {path: errors[path] for path in errors if view.applies(path)}, state)
        is_stale = visit.was_told("page_entry_gone")
        has_moved_on = turn is not None and not (self.post.page.stays or is_stale)
        focus = sheet.first_open() if has_moved_on else place_in_hand()
        return self._draw(sheet, visit, state.changes, focus, has_moved_on=has_moved_on, is_stale=is_stale)

    def _draw(
        self, sheet: Sheet, visit: Visit | None, as_of: int, focus: Path | None = None, **facts: bool
    ) -> str:
        if visit:
            here, key = browser.relative(".linked", token=visit.token), _new_key()
        else:
            here, key = browser.relative(".unlinked", form_id=sheet.view.form.id), self.key or ""
        return render(
            "page",
            sheet.view,
            here=here,
            token=visit and visit.token,
            hidden={AS_OF: as_of, browser.DELIVERY_KEY: key, SHOWN: " ".join(sheet.paths)},
            sheet=sheet,
            focus=None if sheet.wrong else focus,
            uploads=uploads,
            **facts,
        )


def _waiting(view: View, visit: Visit) -> ResponseReturnValue:
    query = {SENT: visit.fingerprint, "language": view.locale.tag}
    again = browser.relative(".linked", token=visit.token, **query)
    html = render("waiting", view, again=again, urgent=view.state.heard_urgent_words)
    return make_response(html, {"Refresh": f"1; url={again}"})


def _new_key() -> str:
    return secrets.token_hex(16)
