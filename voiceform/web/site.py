"""What the page's and the chat's views both need of the runtime."""

from dataclasses import replace

from flask import abort, render_template

from voiceform.dialogue.channels import Channel
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.state import State
from voiceform.dialogue.view import View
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

    def view(self, form: Form, state: State, language: str, channel: Channel = "page") -> View:
        return View(form, replace(state, language=language), Scene(channel, self.clock()))

    def own_session(self, form_id: str) -> Session | None:
        """The live session that this browser's cookie opens."""
        try:
            session = self.visits.session(browser.token())
        except (UnknownLink, ExpiredLink):
            return None
        return session if session.form.id == form_id else None


def render(template: str, view: View, **values: object) -> str:
    """A page about a form. The title in its head goes to link previews, and so is filled with nothing."""
    form, blank = view.form, View(view.form, State(view.state.language, reference=""), view.scene)
    return render_template(
        f"web/{template}.html",
        form=form,
        locale=view.locale,
        title=view.title,
        bare_title=blank.title,
        urgent_words=view.fill(form.urgent.say.say(view.locale.tag), needed=True) if form.urgent else None,
        **values,
    )
