"""Making a campaign: upload a list, see how it was read, try it, and start it."""

import re
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import closing
from pathlib import PurePath
from typing import Any

from flask import Blueprint, Flask, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from console.admin import display
from console.admin.campaigns.preview import Preview, preview, without_flags
from console.admin.urls import go_to
from console.data.contacts import MAX_BYTES, ListFile, UnclearList
from console.data.export import MEDIA_TYPES
from console.files import temporary_folder
from console.simulation.campaign import CampaignTrial, play_campaign, trial_settings
from console.simulation.sandbox import PinnedClock, Sandbox
from voiceform.errors import VoiceformError
from voiceform.runtime.campaigns.options import BadOption, read_name
from voiceform.runtime.runtime import Runtime
from voiceform.settings import MAX_UPLOAD_BYTES
from voiceform.store import campaigns, causes
from voiceform.store.campaigns import Campaign
from webhooks.simulator import OUR_NUMBER

MOST_TRIED = 20  # contacts, since a trial shares this process with real calls
_SHOWN = 25  # rows of each kind
_LOADING_POLLS, _POLL_SECONDS = 600, 0.2
_OF_THE_LIST = ("sheet", "column", "consent_column")
_UNSET = dict.fromkeys((*_OF_THE_LIST, "form", "country", "dates", "hours", "name", "consent"), "")

CreateApp = Callable[..., Flask]


def make_room_for_a_list() -> None:
    """It has to come after the check of the sign-in, and before the body is read."""
    if request.endpoint == "admin.new_campaign":
        request.max_content_length = request.max_form_memory_size = MAX_UPLOAD_BYTES


def add_new_campaign(console: Blueprint, runtime: Runtime, create_app: CreateApp) -> None:
    @console.route("/new-campaign", methods=["GET", "POST"])
    def new_campaign() -> ResponseReturnValue:
        return CampaignDraft(runtime, create_app).respond()


class CampaignDraft:
    """One request's view of the page. All that it knows comes with the request."""

    def __init__(self, runtime: Runtime, create_app: CreateApp) -> None:
        self._runtime, self._create_app = runtime, create_app
        settings = runtime.settings
        self._lack = (
            "no_twilio" if not settings.has_twilio else None if settings.public_url else "no_public_url"
        )
        sender = settings.sms_from or ("" if settings.has_twilio else OUR_NUMBER)
        usual = _UNSET | {"by": "call", "retry_after": "2h", "at_once": "5", "from": sender}
        self._entries = {name: request.form.get(name, entry).strip() for name, entry in usual.items()}
        self._ignored, self._sheets = request.form.getlist("ignore_column"), request.form.getlist("sheets")
        self._file: ListFile | None = None
        self._preview: Preview | None = None
        self._choices: list[str] = []  # of columns, while the list cannot be read

    def respond(self) -> ResponseReturnValue:
        if request.method != "POST":
            return self._page()
        try:
            self._file = self._take_file()
            self._preview = preview(self._runtime, self._file, self._entries, self._ignored)
            return self._act(self._preview, request.form.get("action"))
        except UnclearList as error:
            (self._sheets if error.option == "sheet" else self._choices)[:] = error.choices
            return self._page(str(error), error.option), 422
        except BadOption as error:
            return self._page(error.problem, error.option), 422
        except VoiceformError as error:
            return self._page(str(error)), 422

    def _take_file(self) -> ListFile:
        upload = request.files.get("file")
        if upload and upload.filename:
            name = upload.filename[-200:]
            self._entries |= dict.fromkeys(_OF_THE_LIST, "")
            self._entries["name"] = self._entries["name"] or self._usual_name(name)
            self._ignored, self._sheets = [], []
            return ListFile(name, upload.stream.read(MAX_BYTES + 1))
        if "list" not in request.form:
            raise VoiceformError("Choose the file that holds the list.")
        try:
            return ListFile(request.form["list_name"], b64decode(request.form["list"]))
        except ValueError:
            abort(400, "The list was damaged on its way. Upload it again.")

    def _usual_name(self, file_name: str) -> str:
        """The same from every tab, so that the same list is not started twice by mistake."""
        stem = "-".join(re.findall(r"\w+", PurePath(file_name).stem))[:60] or "list"
        return f"{stem}-{self._runtime.clock():%Y-%m-%d}"

    def _act(self, seen: Preview, action: str | None) -> ResponseReturnValue:
        match action:
            case "start":
                return self._start(seen)
            case "try":
                return self._page(trial=self._try(seen))
            case "rows":
                disposition = {"Content-Disposition": "attachment; filename=rows.csv"}
                return Response(seen.every_row(), content_type=MEDIA_TYPES["csv"], headers=disposition)
        return self._page()

    def _try(self, seen: Preview) -> CampaignTrial:
        real, clock = self._runtime.settings, PinnedClock(self._runtime.clock())
        with temporary_folder() as folder:
            settings = trial_settings(real, folder / "sandbox.db", folder)
            app = self._create_app(settings, clock=clock, background=False)
            with closing(app.extensions["voiceform"]) as runtime, runtime.forms.trying(seen.form):
                box = Sandbox(app, runtime, seen.form, clock)
                return play_campaign(box, seen.people.usable[:MOST_TRIED], seen.settings)

    def _start(self, seen: Preview) -> ResponseReturnValue:
        name = read_name(self._entries["name"])
        if self._lack:
            raise VoiceformError(f"Nothing was started: {causes.in_words(self._lack)}.")
        if request.form.get("seen") != seen.fingerprint:
            raise VoiceformError(
                "Something has changed since you last checked. Look it over, and press Start again."
            )
        if not seen.settings.consent:
            raise BadOption(
                "consent", "Say how these people agreed to be called or texted. Nothing was started."
            )
        try:
            self._runtime.campaigns.start(name, seen.form, seen.people.usable, seen.settings)
        except VoiceformError as error:
            other = self._once_stored(name)
            if other is None:
                raise
            if (other.form_id, other.settings, other.listed) != (
                seen.form.id,
                seen.settings,
                len(seen.people.usable),
            ):
                raise BadOption("name", str(error)) from None
            return go_to("campaign", name=name, again=1)
        return go_to("campaign", name=name)

    def _once_stored(self, name: str) -> Campaign | None:
        """After a second click, the browser shows only the second answer, so that waits for the first."""
        for _ in range(_LOADING_POLLS):
            with self._runtime.transactions.read() as tx:
                other = campaigns.named(tx.db, name)
            if other is None or other.state != "loading":
                return other
            if other.held_until and other.held_until < tx.now:
                break
            time.sleep(_POLL_SECONDS)
        return None

    def _page(self, problem: str | None = None, wrong: str = "", **more: Any) -> str:
        entries, file = self._entries, self._file
        read = [each.name for each in self._preview.people.columns] if self._preview else self._choices
        chosen = filter(None, [entries["column"], entries["consent_column"], *self._ignored])
        return render_template(
            "admin/campaigns/new.html",
            entries=entries,
            ignored=self._ignored,
            forms=[(id, display.title(form)) for id, form in self._runtime.forms.served().items()],
            columns=[(name, name) for name in dict.fromkeys([*read, *chosen])],
            sheets=[(name, name) for name in self._sheets],
            file=file,
            carried=file and b64encode(file.content).decode(),
            preview=self._preview,
            problem=problem and without_flags(problem),
            wrong=wrong.replace("-", "_"),
            lack=self._lack and causes.in_words(self._lack),
            most_bytes=MAX_BYTES,
            shown=_SHOWN,
            without_flags=without_flags,
            **more,
        )
