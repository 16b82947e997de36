"""The phone in the browser. Each action goes through the simulator to the real webhooks, as a trial."""

from contextvars import Context
from functools import partial
from typing import Any

from flask import Blueprint, Flask, abort, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from console.admin import progress
from console.admin.display import phone_number
from console.admin.open_streams import OpenStreams
from console.admin.urls import go_to
from console.simulation.player import fresh_number
from voiceform.dialogue.render.prompts import Ask, AskOptions
from voiceform.errors import VoiceformError
from voiceform.forms.known import read_known
from voiceform.runtime.invitations import Invitations, Invitee
from voiceform.runtime.readout import Readout, general_label
from voiceform.runtime.runtime import Runtime
from voiceform.store import owner_posts, sessions, submissions, turns
from voiceform.store.sessions import Party
from voiceform.web.browser import from_root
from webhooks.simulator import HIDDEN, OUR_NUMBER, Caller, Heard, Inbox, Phone
from webhooks.simulator.relay.voice import spoken_words
from webhooks.simulator.verbs import Say


def add_phone(app: Flask, console: Blueprint, runtime: Runtime) -> None:
    views = PhoneViews(app, runtime)
    console.get("/phone")(views.phone)
    console.post("/phone")(views.use_phone)


class PhoneViews:
    def __init__(self, app: Flask, runtime: Runtime) -> None:
        self._app = app
        self._runtime = runtime
        self._invitations = Invitations(runtime)
        self._streams = OpenStreams()
        # The browser keeps the phone. It names URLs that get signed requests, so it is signed itself.
        self._seal = URLSafeSerializer(app.config["SECRET_KEY"], salt="phone")

    def phone(self) -> ResponseReturnValue:
        forms = self._runtime.forms.served()
        if not forms:
            return go_to("forms")
        form = forms.get(request.args.get("form") or next(iter(forms)))
        if form is None:
            abort(404, "That form is missing, or its file has errors.")
        number = fresh_number()  # one for each tab, so that two people do not get each other's texts
        return render_template(
            "admin/phone.html",
            forms=forms.values(),
            form=form,
            number=phone_number(number),
            sealed=self._sealed(number, Phone(form=form.id, number=number)),
            rows=progress.blank(form, self._runtime.clock()),
            known={field.name: general_label(form, field.name) for field in form.known},
            reach=self._runtime.settings.trials_reach,
            streams=self._runtime.settings.calls == "stream",
            mode=self._runtime.turns.mode,
        )

    def use_phone(self) -> ResponseReturnValue:
        try:
            own_number, remembered = self._seal.loads(request.form["phone"])
            caller = Caller(self._app, Phone.model_validate(remembered))
        except (BadData, ValueError):
            abort(410, "This phone is from an earlier run. Choose “Start afresh”.")
        action, value = request.form["action"], request.form.get("value", "")
        act = partial(_act, caller, own_number, action, value, request.form.get("after_words", type=int))
        if action == "call" and "transport" in request.form:
            caller.phone.stream = request.form["transport"] == "stream"
        try:
            if action in ("call", "text"):
                self._introduce(caller.phone.form or "", own_number)
            # A context of its own, or the webhooks would share this request's `g`.
            with self._streams.lent_to(caller):
                heard, texts, inbox = Context().run(act)
        except VoiceformError as error:
            abort(409, str(error))
        return {
            "phone": self._sealed(own_number, caller.phone),
            "onTheLine": caller.on_the_line,
            "streaming": caller.is_streaming,
            "busy": inbox.busy,
            "texts": [self._text(body) for body in texts],
            "heard": heard and _described(heard),
            **self._standing(inbox, on_a_call=caller.on_the_line, heard=heard),
        }

    def _introduce(self, form_id: str, number: str) -> None:
        """Open the number's first session with the known values on the page, as the API would."""
        runtime, given = self._runtime, request.form.items()
        typed = {key.removeprefix("known."): text for key, text in given if key.startswith("known.")}
        if not any(typed.values()) or (form := runtime.forms.get(form_id)) is None:
            return
        with runtime.transactions.begin() as tx:
            if sessions.of_number(tx.db, Party(number, trial=True), form.id, tx.now):
                return
            known, problems = read_known(form, typed, tx.now)
            if problems:
                raise VoiceformError(" ".join(f"{name}: {problem}" for name, problem in problems.items()))
            self._invitations.open_trial(tx, form, Invitee(number, known=known), "link", OUR_NUMBER)

    def _sealed(self, own_number: str, phone: Phone) -> str:
        return self._seal.dumps([own_number, phone.model_dump(mode="json")])

    def _text(self, body: str) -> dict[str, str | None]:
        """Our own link alone can be opened, and it opens on the host that the console is seen at."""
        words, _, url = body.rpartition("\n")
        if not url.startswith(f"{self._runtime.public_url}/l/"):
            return {"text": body}
        return {"text": words, "url": url, "href": from_root(url.removeprefix(self._runtime.public_url))}

    def _standing(self, inbox: Inbox, *, on_a_call: bool, heard: Heard | None) -> dict[str, Any]:
        now = self._runtime.clock()
        with self._runtime.database.read() as db:
            session = inbox.session and sessions.get(db, inbox.session.id, now)
            record = submissions.get(db, session.id, now) if session else None
            if not (session and record and inbox.session):
                return {}
            failed = [post for post in owner_posts.of_session(db, session.id)[-1:] if post.cause]
            spoken = [turn.reply for turn in turns.of_session(db, session.id) if turn.channel == "voice"]
        rows = progress.rows(session, Readout(record, record.language), inbox.session.asking)
        standing = {
            "answers": render_template("admin/_progress.html", rows=rows, standing=record, failed=failed),
            "unfinished": not session.state.is_over,
        }
        reply = next((each for each in reversed(spoken) if each.prompts), None)
        if heard and reply:
            if not all(isinstance(sound, Say) for sound in heard.sounds):  # recordings carry no words
                standing["heard"] = _described(heard) | {"lines": progress.captions(reply)}
            if on_a_call:
                standing["hints"] = progress.hints(session, reply, now)
            if heard.relay and isinstance(question := reply.prompts[-1], Ask | AskOptions):
                standing["heard"] = _described(heard) | {"keys": question.listening.keys}
        return standing


def _act(
    caller: Caller, own_number: str, action: str, value: str, after_words: int | None
) -> tuple[Heard | None, list[str], Inbox]:
    heard, texts = None, []
    match action:
        case "call":
            caller.phone.vouched = value != "hidden"
            caller.phone.number = own_number if caller.phone.vouched else HIDDEN
            heard = caller.dial()
        case "say":
            heard = caller.say(value, after_words)
        case "press":
            heard = caller.press(value, after_words)
        case "silence":
            heard = caller.silence()
        case "drop":
            heard = caller.drop(after_words)
        case "end_transfer":
            heard = caller.end_transfer("completed" if value == "answered" else "no-answer")
        case "hang_up":
            caller.hang_up()
        case "text":
            # A text carries its sender's number, even during a call that hides it.
            calling_as, caller.phone.number = caller.phone.number, own_number
            texts = caller.text(value)
            caller.phone.number = calling_as
    inbox = caller.inbox(own_number)
    return heard, texts + [text.body for text in inbox.texts], inbox


def _described(heard: Heard) -> dict[str, Any]:
    said = [sound for sound in (*heard.holds, *heard.sounds) if isinstance(sound, Say)]
    lines: list[dict[str, object]] = [{"text": each.text, "language": each.language} for each in said]
    if heard.relay:  # each is shown as it plays, and "one moment" is over by now
        lines = [
            line | {"words": [] if each in heard.holds else spoken_words(each.text)}
            for line, each in zip(lines, said, strict=True)
        ]
    return {
        "lines": lines,
        "keys": heard.gather and heard.gather.num_digits,
        "transfer": heard.transfer and phone_number(heard.transfer),
    }
