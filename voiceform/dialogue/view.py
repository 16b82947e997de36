"""A session as one channel sees it. It changes nothing, so handlers and the renderer share it."""

from dataclasses import replace

from voiceform.dialogue.channels import RULES, Channel
from voiceform.dialogue.scene import Scene
from voiceform.dialogue.slots import Path, Tries
from voiceform.dialogue.state import State
from voiceform.fields import Context, Field, Text, Value
from voiceform.forms import Form
from voiceform.language import Locale, locale_for


class View:
    def __init__(self, form: Form, state: State, scene: Scene) -> None:
        self.form = form
        self.state = state
        self.scene = scene
        self.channel = scene.channel
        self.rules = RULES[scene.channel]
        self._context = form.context(
            state.language, scene.now, aloud=self.rules.aloud, own_number=scene.number
        )

    @property
    def locale(self) -> Locale:
        return locale_for(self.state.language)

    @property
    def context(self) -> Context:
        if self._context.locale is not self.locale:
            self._context = replace(self._context, locale=self.locale)
        return self._context

    def field_at(self, path: Path) -> Field:
        return self.form.by_name[path]

    def applicable(self) -> list[Field]:
        return self.form.applicable(self.state.values)

    def applies(self, path: Path) -> bool:
        return any(field.name == path for field in self.applicable())

    def askable(self) -> list[Field]:
        return [field for field in self.applicable() if field.takes_answer]

    def problem(self, field: Field, value: Value) -> str | None:
        return self.form.problem(field, value, self.state.values | {field.name: value}, self.context)

    def is_withheld(self, path: Path) -> bool:
        """Caller ID can be forged, so a caller whom nobody vouches for hears only their own answers."""
        answer = self.state.answer(path)
        return answer is not None and not self.may_hear(answer.channel, answer.change)

    def may_hear(self, channel: Channel, change: int) -> bool:
        since = self.state.unvouched_since
        return since is None or not self.rules.aloud or (channel == self.channel and change > since)

    def tries(self, path: Path) -> Tries:
        """The tries at a field. As with answers, such a caller learns nothing of another channel's."""
        tries = self.state.tries(path)
        if tries.channel == self.channel:
            return tries
        is_withheld = self.rules.aloud and self.state.unvouched_since is not None
        return replace(Tries() if is_withheld else tries, channel=self.channel)

    def owners(self, text: Text | None) -> str:
        return text.say(self.state.language) if text else ""

    def shown(self, field: Field, value: Value) -> str:
        return (field.spoken if self.rules.aloud else field.written)(value, self.context)
