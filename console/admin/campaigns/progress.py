"""Watching and steering campaigns, and each contact's history."""

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from console.admin.downloads import attachment
from console.admin.urls import go_to
from console.data import campaign_export
from console.data.export import MEDIA_TYPES
from voiceform.errors import VoiceformError
from voiceform.runtime.campaigns.conduct import zones
from voiceform.runtime.campaigns.service import NoSuchCampaign
from voiceform.runtime.campaigns.status import CampaignStatus
from voiceform.runtime.runtime import Runtime
from voiceform.store.contacts import DISPOSITIONS

PAGE = 50
_ID = "int(min=1, max=1000000000000)"


def add_campaigns(console: Blueprint, runtime: Runtime) -> None:
    views = CampaignViews(runtime)
    console.get("/campaigns")(views.campaigns)
    console.get("/campaigns/<name>")(views.campaign)
    console.post("/campaigns/<name>/steer")(views.steer_campaign)
    console.get("/campaigns/<name>/download")(views.download_campaign)
    console.get(f"/campaigns/<name>/contacts/<{_ID}:contact_id>")(views.contact)


class CampaignViews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._campaigns = runtime, runtime.campaigns

    def campaigns(self) -> str:
        skip = _whole_number("skip")
        names = self._campaigns.names()[skip:]
        statuses = [self._campaigns.status(name) for name in names[:PAGE]]
        older = skip + PAGE if names[PAGE:] else None
        return render_template("admin/campaigns/list.html", statuses=statuses, older=older)

    def campaign(self, name: str) -> str:
        status = self._status(name)
        only = next((each for each in DISPOSITIONS if each == request.args.get("only")), None)
        histories = self._campaigns.page(name, only, _whole_number("after"), PAGE + 1)
        return render_template(
            "admin/campaigns/campaign.html",
            status=status,
            form=campaign_export.form_of(self._runtime, status),
            histories=histories[:PAGE],
            only=only,
            after=histories[PAGE - 1].contact.id if histories[PAGE:] else None,
            now=self._runtime.clock(),
        )

    def contact(self, name: str, contact_id: int) -> str:
        form = campaign_export.form_of(self._runtime, self._status(name))
        found = self._campaigns.page(name, after=contact_id - 1, limit=1)
        if not found or found[0].contact.id != contact_id:
            abort(404, "This campaign has no such contact. They may have been erased.")
        zone = zones(form, found[0].contact, self._runtime.clock())[0].key
        return render_template(
            "admin/campaigns/contact.html", name=name, form=form, history=found[0], zone=zone
        )

    def steer_campaign(self, name: str) -> ResponseReturnValue:
        campaigns = self._campaigns
        actions = {"pause": campaigns.pause, "resume": campaigns.resume, "stop": campaigns.stop}
        self._status(name)
        try:
            (actions.get(request.form.get("action", "")) or abort(400))(name)
        except VoiceformError as error:
            abort(409, str(error))
        return go_to("campaign", name=name)

    def download_campaign(self, name: str) -> Response:
        self._status(name)
        if (format := request.args.get("format", "")) not in MEDIA_TYPES:
            abort(404, "There is no such format.")
        pieces = campaign_export.export(self._runtime, name, format)
        return attachment(f"{name}.{format}", MEDIA_TYPES[format], pieces)

    def _status(self, name: str) -> CampaignStatus:
        try:
            return self._campaigns.status(name)
        except NoSuchCampaign:
            abort(404, "There is no such campaign.")


def _whole_number(name: str) -> int:
    return min(max(request.args.get(name, 0, type=int), 0), 10**12)
