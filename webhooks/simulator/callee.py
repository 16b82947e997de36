"""Someone whom a campaign has rung, with the callbacks that Twilio sends about such a call."""

import time
from typing import Any

from flask import Flask

from webhooks.dialler import CallUrls
from webhooks.simulator.caller import Caller
from webhooks.simulator.play import Heard
from webhooks.simulator.wire import Wire


class Callee(Caller):
    def __init__(self, service: Flask | Wire, urls: CallUrls, sid: str, **phone: Any) -> None:
        form = urls.answer.split("/")[-3]
        super().__init__(service, form, outbound=True, call_sid=sid, call_began=time.time(), **phone)
        self.urls = urls

    def pick_up(self, **raw: str) -> Heard:
        return self._turn(self.urls.answer, raw)

    def detected(self, answered_by: str) -> None:
        """Send the verdict of machine detection, such as `human` or `machine_end_beep`."""
        self._webhook(self.urls.machine, self.phone.about_the_call() | {"AnsweredBy": answered_by})

    def redirect(self) -> Heard:
        """Go to the voicemail message, as the service asks after a verdict that it believes."""
        return self._turn(self.urls.voicemail, {})

    def report(self, status: str, **raw: str) -> None:
        """Send a status callback, such as `ringing`, `busy` or `no-answer`."""
        self._webhook(self.urls.status, self.phone.about_the_call() | {"CallStatus": status, **raw})

    def hang_up(self, **raw: str) -> None:
        self.phone.verbs = []
        self.report("completed", **{"CallDuration": str(15 * len(self.turns))} | raw)
