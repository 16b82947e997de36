"""The plain form: at a session's link, and beside the chat, where it is blank if there is no session."""

import secrets
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from voiceform.dialogue.inputs import MAX_WORDS, PageSent, printable
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
from voiceform.forms import Form
from voiceform.runtime.visits import Visit
from voiceform.web import browser
from voiceform.web.receipt import receipt_for
from voiceform.web.sheet import Entries, Sheet, is_too_long
from voiceform.web.site import Site

# No field's name has a hyphen.
AS_OF = "as-of"
ONLY = "only-to"  # set by page.js on a post that is not meant to send the form


def page_blueprint(site: Site) -> Blueprint:
    blueprint = Blueprint("page", __name__)

    @blueprint.route("/l/<token>", methods=["GET", "POST"], strict_slashes=False)
    def linked(token: str) -> ResponseReturnValue:
        session = site.visits.session(token)
        language = browser.language_among(session.form.languages, session.state.language)
        sheet = _sheet(site, session.form, session.state, language)
        if session.state.is_over:
            is_sent = request.method == "POST" and ONLY not in request.form
            visit = site.visits.send_page(token, _page(sheet), language) if is_sent else None
            return _sent(sheet, visit) if visit else _finished(sheet, session.state)
        return _unsent(sheet, token) or _sent(sheet, site.visits.send_page(token, _page(sheet), language))

    @blueprint.route("/f/<form_id>/page", methods=["GET", "POST"])
    def unlinked(form_id: str) -> ResponseReturnValue:
        if request.method == "POST":
            browser.refuse_other_sites(may_hide_origin=True)
        elif (session := site.own_session(form_id)) and not session.state.is_over:
            return linked(browser.token())
        form = site.form(form_id)
        language = browser.language_among(form.languages)
        sheet = _sheet(site, form, State(language, reference=""), language)
        newcomer = browser.newcomer(language)
        return _unsent(sheet, None) or _sent(sheet, site.visits.start_page(form, newcomer, _page(sheet)))

    return blueprint


def _sheet(site: Site, form: Form, state: State, language: str) -> Sheet:
    entries: Entries = {}
    for field in form.fields:
        # A browser sends nothing for boxes that are all unticked.
        if field.takes_answer and (
            field.name in request.form or (field.takes_several and AS_OF in request.form)
        ):
            entries[field.name] = [printable(text) for text in request.form.getlist(field.name)]
    return Sheet(form, state, form.context(language, site.clock(), aloud=False), entries)


def _page(sheet: Sheet) -> PageSent:
    entries = {name: texts for name, texts in sheet.entries.items() if not is_too_long(texts)}
    return PageSent(entries, request.form.get(AS_OF, type=int))


def _unsent(sheet: Sheet, token: str | None) -> ResponseReturnValue | None:
    """The response to any request that must change nothing."""
    if request.form.get(ONLY) == "check":
        return {"applying": sheet.applying(), "urgent": sheet.is_urgent()}
    too_long = sheet.context.locale.say("page_too_long", count=MAX_WORDS)
    errors = {name: too_long for name in sheet.applying() if is_too_long(sheet.entries.get(name, []))}
    if request.method != "POST" or errors or request.form.get(ONLY) == "draw":
        return _draw(sheet, token, errors, request.form.get(AS_OF, sheet.state.changes, type=int))
    return None


def _sent(sheet: Sheet, visit: Visit) -> str:
    state = visit.session.state
    if state.is_over:
        return _finished(sheet, state, not_saved=visit.not_saved)
    # Elsewhere the answer is shown rather than the entry, since it may be newer than the page that was sent.
    kept = {
        name: texts
        for name, texts in sheet.entries.items()
        if name in visit.errors or name not in state.answers
    }
    return _draw(replace(sheet, state=state, entries=kept), visit.token, visit.errors, state.changes)


def _draw(sheet: Sheet, token: str | None, errors: dict[str, str], as_of: int) -> str:
    hidden: dict[str, object] = {AS_OF: as_of}
    if token:
        here = browser.relative(".linked", token=token)
    else:
        here = browser.relative(".unlinked", form_id=sheet.form.id)
        hidden[browser.DELIVERY_KEY] = browser.delivery_key() or secrets.token_hex(16)
    return render_template(
        "web/page.html",
        form=sheet.form,
        locale=sheet.context.locale,
        here=here,
        token=token,
        hidden=hidden,
        sections=sheet.sections(errors),
        has_answers=bool(sheet.state.answers),
        urgent=sheet.is_urgent(),
    )


def _finished(sheet: Sheet, state: State, *, not_saved: bool = False) -> str:
    form, locale = sheet.form, sheet.context.locale
    view = View(form, replace(state, language=locale.tag), Scene("page", sheet.context.now))
    receipt = receipt_for(view, not_saved=not_saved)
    return render_template(
        "web/finished.html", form=form, locale=locale, receipt=receipt, urgent=state.urgent
    )
