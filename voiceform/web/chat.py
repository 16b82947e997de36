"""The chat: one page that starts nothing, and the posts that its script makes."""

from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue

from voiceform.dialogue.inputs import MAX_WORDS, Keys, Words, printable
from voiceform.dialogue.state import State
from voiceform.language import locale_for
from voiceform.runtime.photos import PhotoRefused
from voiceform.runtime.visits import OutOfStep
from voiceform.web import browser, uploads
from voiceform.web.conversation import conversation
from voiceform.web.site import Site, render


def chat_blueprint(site: Site) -> Blueprint:
    blueprint = Blueprint("chat", __name__, url_prefix="/f/<form_id>")

    @blueprint.before_request
    def only_from_our_pages() -> None:
        if request.method == "POST":
            browser.refuse_other_sites()

    @blueprint.get("", strict_slashes=False)
    def show(form_id: str) -> str:
        session = site.own_session(form_id)
        form = session.form if session else site.form(form_id)
        language = browser.language_among(form.languages, session.state.language if session else None)
        state = session.state if session else State(language, reference="")
        return render("chat", site.view(form, state, language, "chat"), uploads=uploads)

    @blueprint.post("/open")
    def open_chat(form_id: str) -> Response:
        session = site.own_session(form_id)
        if session and not (session.state.is_over and "again" in request.form):
            token = browser.token()
            site.visits.resume_chat(
                token, browser.language_among(session.form.languages, session.state.language)
            )
        else:
            form = site.form(form_id)
            token = site.visits.start_chat(form, browser.newcomer(browser.language_among(form.languages)))
        return _news(site, token)

    @blueprint.post("/say")
    def say(form_id: str) -> ResponseReturnValue:
        return _say(site, browser.token())

    @blueprint.post("/wait")
    def wait(form_id: str) -> Response:
        return _news(site, browser.token(), wait=True)

    @blueprint.post("/join")
    def join(form_id: str) -> Response:
        """Lets the chat go on with the session of a link."""
        token = request.form["token"]
        form = site.visits.session(token).form
        return (
            browser.keep_token(jsonify({}), token, form.expires_after) if form.id == form_id else abort(404)
        )

    return blueprint


def _say(site: Site, token: str) -> ResponseReturnValue:
    session = site.visits.session(token)
    locale = locale_for(session.state.language)
    uploads.allow_for(session.form)
    files = uploads.files("photos")
    keys, words = request.form.get("keys"), request.form.get("text", "")
    if session.state.is_over and (label := request.form.get("label")):
        keys, words = None, label  # its question is gone, so the key alone would tell the owner nothing
    key, text = browser.delivery_key(), printable(keys or words).strip()
    if key is None or not (text or files):
        abort(400)
    if len(text) > MAX_WORDS:
        return {"advice": locale.say("page_too_long", count=MAX_WORDS)}, 413
    try:
        input = Keys(text) if keys and not files else Words(text)
        site.visits.say(token, input, key, _after(), [uploads.picture(file) for file in files])
    except PhotoRefused as refusal:
        return {"advice": refusal.say(locale)}, 422
    except OutOfStep:
        return {"advice": locale.say("chat_out_of_step")}, 409
    return _news(site, token)


def _news(site: Site, token: str, *, wait: bool = False) -> Response:
    session, turns = site.visits.chat(token, wait=wait)
    view = site.view(session.form, session.state, session.state.language, "chat")
    response = jsonify(conversation(session, turns, _after(), view))
    return browser.keep_token(response, token, session.form.expires_after)


def _after() -> int:
    return request.form.get("after", 0, type=int)
