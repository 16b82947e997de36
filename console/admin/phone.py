"""The phone in the browser. Each action goes through the simulator to the real webhooks, as a trial."""

import secrets
from contextvars import Context
from typing import Any

from flask import Blueprint, Flask, abort, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from console.admin import progress
from console.admin.display import phone_number
from console.admin.open_streams import OpenStreams
from console.admin.phone_actions import ANSWERS, Action, act
from console.admin.trial_numbers import take_number
from console.admin.urls import go_to
from voiceform.dialogue.inputs import words_of
from voiceform.dialogue.render import sms
from voiceform.dialogue.render.prompts import Ask, AskOptions
from voiceform.errors import VoiceformError
from voiceform.forms.known import read_known
from voiceform.language import locale_for
from voiceform.runtime.invitations import Invitations, Invitee
from voiceform.runtime.readout import Readout, general_label
from voiceform.runtime.runtime import Runtime
from voiceform.store import calls, owner_posts, sessions, submissions, turns
from voiceform.store.sessions import Party
from voiceform.store.turns import Turn
from voiceform.web.browser import delivery_key, from_root
from webhooks.simulator import OUR_NUMBER, Caller, Heard, Inbox, Phone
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
        try:
            number = take_number(self._runtime)
        except VoiceformError as error:
            abort(409, str(error))
        return render_template(
            "admin/phone.html",
            forms=forms.values(),
            form=form,
            number=phone_number(number),
            sealed=self._sealed(number, Phone(form=form.id, number=number)),
            rows=progress.blank(form, self._runtime.clock()),
            known={field.name: general_label(form, field.name) for field in form.known},
            has_secrets=any(field.sensitive for field in (*form.every_field, *form.known)),
            reach=self._runtime.settings.trials_reach,
            streams=self._runtime.settings.calls == "stream",
            mode=self._runtime.turns.mode,
        )

    def use_phone(self) -> ResponseReturnValue:
        try:
            own_number, remembered, last_heard = self._seal.loads(request.form["phone"])
            caller = Caller(self._app, Phone.model_validate(remembered))
        except (BadData, ValueError):
            abort(410, "This phone is from an earlier run. Choose “Start afresh”.")
        action, is_after_failure = _action(), "after_failure" in request.form
        if action.name == "call" and "transport" in request.form:
            caller.phone.stream = request.form["transport"] == "stream"
        if is_after_failure and action.name in ANSWERS and _id(self._last_spoken(caller)) != last_heard:
            action = Action("catch_up")  # the words did arrive, and it was the reply that was lost
        is_repeat = self._texted(action) is not None
        heard, texts, inbox = self._play(caller, own_number, action)
        spoken, texted = self._last_spoken(caller), self._texted(action)
        if is_repeat and texted and not texts:  # the inbox gives each text once
            texts = sms.messages(texted.reply.prompts, locale_for(texted.reply.language))
        return {
            "phone": self._sealed(own_number, caller.phone, _id(spoken) if heard else last_heard),
            "onTheLine": caller.on_the_line,
            "streaming": caller.is_streaming,
            "busy": inbox.busy,
            "hadArrived": action.name == "catch_up",
            "mayBeKept": _is_as_stored(action, texted if action.name == "text" else spoken),
            "texts": [self._text(body) for body in texts],
            "heard": heard and _described(heard),
            **self._standing(inbox, on_a_call=caller.on_the_line, heard=heard),
        }

    def _play(self, caller: Caller, own_number: str, action: Action) -> tuple[Heard | None, list[str], Inbox]:
        try:
            if action.name in ("call", "text"):
                self._introduce(caller.phone.form or "", own_number)
            # A context of its own, or the webhooks would share this request's `g`.
            with self._streams.lent_to(caller, counts_drops=action.name == "drop"):
                return Context().run(act, caller, own_number, action)
        except VoiceformError as error:
            abort(409, str(error))

    def _last_spoken(self, caller: Caller) -> Turn | None:
        with self._runtime.database.read() as db:
            call = calls.get(db, caller.phone.call_sid or "")
            return turns.latest_spoken(db, call.session_id) if call else None

    def _texted(self, action: Action) -> Turn | None:
        if action.name != "text":
            return None
        with self._runtime.database.read() as db:
            return turns.delivered(db, action.message_sid)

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

    def _sealed(self, own_number: str, phone: Phone, last_heard: int = 0) -> str:
        """`last_heard` is the turn whose reply the browser has."""
        return self._seal.dumps([own_number, phone.model_dump(mode="json"), last_heard])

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
            if any(isinstance(prompt, AskOptions) and prompt.secret for prompt in reply.prompts):
                standing["masked"] = progress.captions(reply)
            if on_a_call:
                standing["hints"] = progress.hints(session, reply, now)
            if heard.relay and isinstance(question := reply.prompts[-1], Ask | AskOptions):
                standing["heard"] = _described(heard) | {"keys": question.listening.keys}
        return standing


def _action() -> Action:
    sent, key = request.form, delivery_key() or secrets.token_hex(16)
    after_words = sent.get("after_words", type=int)
    return Action(sent["action"], sent.get("value", ""), after_words, f"SM{key}")


def _id(turn: Turn | None) -> int:
    return turn.id if turn else 0


def _is_as_stored(action: Action, turn: Turn | None) -> bool:
    """Whether the transcript has these very words, and so nothing in them is sensitive."""
    stored = turn and words_of(turn.input)
    return bool(stored) and stored in (action.value, action.value.removesuffix("#"))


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
