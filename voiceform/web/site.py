"""What the page's and the chat's views both need of the runtime."""

from flask import abort

from voiceform.forms import Form
from voiceform.runtime.runtime import Runtime
from voiceform.runtime.visits import ExpiredLink, UnknownLink, Visits
from voiceform.store.sessions import Session
from voiceform.web import browser


class Site:
    def __init__(self, runtime: Runtime) -> None:
        self.visits = Visits(runtime)
        self.clock = runtime.clock
        self.forms = runtime.forms

    def form(self, form_id: str) -> Form:
        return self.forms.get(form_id) or abort(404)

    def own_session(self, form_id: str) -> Session | None:
        """The live session that this browser's cookie opens."""
        try:
            session = self.visits.session(browser.token())
        except (UnknownLink, ExpiredLink):
            return None
        return session if session.form.id == form_id else None
