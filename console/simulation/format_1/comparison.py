"""Plays a fixture of format 1 through read-backs that have been added or dropped since it was recorded."""

from collections.abc import Callable
from typing import Literal

from console.simulation.comparison import Comparison, Difference, diff
from console.simulation.fixtures.fixture import MEANINGS, Fixture, FixtureStep, Result
from console.simulation.fixtures.write import step_text
from console.simulation.format_1.recorded_reply import RecordedReply, ReleasedPhrases
from console.simulation.format_1.spare_review import review_by_rule
from console.simulation.format_1.stretch import Stretch
from console.simulation.model_script import StepScript
from console.simulation.own_words import OwnWords, simplified_lines
from console.simulation.player import Player
from voiceform.fields import Context, Value
from voiceform.understand import read_confirmation
from webhooks.simulator import Standing

Verdict = Literal["yes", "no", "miss", "other"]

_REPLIES = ("say", "press", "silence", "text")


class Format1Comparison(Comparison):
    def __init__(
        self,
        fixture: Fixture,
        player: Player,
        script: StepScript | None,
        watch: Callable[[FixtureStep], None],
    ) -> None:
        super().__init__(fixture, player, script, watch)
        phrases = ReleasedPhrases(player.form)
        self._recorded = [RecordedReply(step, player.form, phrases) for step in fixture.steps]
        self._stretch = Stretch(0, None, [])
        self._scripted_until = 0
        self._taken_back: dict[str, Value] = {}  # by one no to several answers

    def take(self, index: int, step: FixtureStep) -> None:
        stretch, recorded = self._stretch, self._recorded[index]
        self._add_replies(index)
        if not stretch.expected:
            self.play(step)
        elif not stretch.was_missed:
            self._reply_to_read_back(index, step)
        stretch.expected.append((step, recorded))
        while bridge := self._bridge(step, recorded):
            for each in bridge:
                self.play(each)
        is_missed = self._is_asked_needlessly(step, recorded)
        if is_missed and not stretch.was_missed:
            self._note(f"{stretch.asked} is now understood, so the steps that give it again were skipped")
        stretch.was_missed |= is_missed
        if not ((recorded.read_back or is_missed) and self._is_replied_to(index)):
            self._compare()
            session = self.player.session
            notes = stretch.notes.union(*(own.notes for _, own in stretch.got))
            question = simplified_lines([session.question or ""]) if session else []
            self._stretch = Stretch(index + 1, session.asking if session else None, question, notes)

    def play(self, step: FixtureStep) -> FixtureStep:
        session, spare = self.player.session, None
        if session and self.fixture.agents == "auto" and step.action in ("say", "text"):
            spare = review_by_rule(self.player.form, session, str(step.value), self._context)
        if self.script:
            self.script.spare_review = spare
        got = super().play(step)
        if self.script and spare and not self.script.spare_review:
            self._note("the Reviewer is now asked, and was taken to agree with the rules")
        self._stretch.got.append((got, OwnWords.in_reply(self.player)))
        return got

    def comparable(self, result: Result) -> Result:
        """Opting out used to leave a session in progress."""
        is_as_before = result.outcome == "opted_out" and self.fixture.result.status == "in_progress"
        status = "in_progress" if is_as_before else result.status
        return Result(status=status, answers=result.answers, unresolved=result.unresolved)

    # Keeping in step with the fixture

    def _reply_to_read_back(self, index: int, step: FixtureStep) -> None:
        session, recorded, verdict = self._session, self._recorded[index - 1], self._verdict(index)
        if self._reads_back_as(recorded):
            if len(session.reading_back) > 1 and verdict in ("yes", "no"):
                self._note(f"{' and '.join(session.reading_back)} are now read back together")
                self.play(self._answer_read_back(agrees=verdict == "yes" and self._is_read_back_right()))
            else:
                self.play(step)
        elif verdict == "other":
            self.play(step)  # a correction or a command counts anywhere
        elif verdict == "no" and (recorded.path_read_back or self._stretch.asked) in session.sure:
            self._note('a read-back was dropped, so its no was played as "go back"')
            self.play(self._words(self._context.locale.say("command_back")))
        else:
            self._note("a read-back was dropped, so this step was skipped")

    def _bridge(self, step: FixtureStep, recorded: RecordedReply) -> list[FixtureStep]:
        """The reply to a question that the fixture does not have."""
        got, session = self.player.steps[-1], self.player.session
        if session is None or len(self._stretch.got) > len(self._stretch.expected) + 3 * len(
            self.player.form.fields
        ):
            return []
        if got.reads_back and not self._reads_back_as(recorded):
            # The fixture goes on to answer the question that an offered statement would save.
            agrees = not session.is_offered and self._is_read_back_right()
            self._note(
                f"a read-back of {' and '.join(got.reads_back)} was added, and answered {_said(agrees)}"
            )
            return [self._answer_read_back(agrees=agrees)]
        if got.awaits == "link_instead":
            self._note("the link is now offered, and was not taken")
            # The offer took the place of a silence, which has to count towards the end of the call.
            silence = [FixtureStep(action="silence")] if step.action == "silence" else []
            return silence if step.ends and silence else [FixtureStep(action="press", value="2"), *silence]
        if got.asks in self._taken_back and not recorded.read_back:
            value = self._taken_back.pop(got.asks)
            if self._is_stored_later(got.asks, value) and not self._asks(recorded, [session.question or ""]):
                self._note(f"{got.asks} was given again, as the fixture had it")
                return [self._words(self._shown(got.asks, value))]
        return []

    def _answer_read_back(self, *, agrees: bool) -> FixtureStep:
        session = self._session
        if not agrees and len(session.reading_back) > 1:
            self._taken_back |= {path: session.answers[path] for path in session.reading_back}
        if self.player.steps[-1].action == "press":
            return FixtureStep(action="press", value="1" if agrees else "2")
        return self._words(self._context.locale.say(_said(agrees)))

    def _words(self, words: str) -> FixtureStep:
        return FixtureStep(action="say" if self._context.aloud else "text", value=words)

    # What the fixture had

    def _reads_back_as(self, recorded: RecordedReply) -> bool:
        paths = self.player.steps[-1].reads_back
        return bool(recorded.read_back and paths) and recorded.path_read_back in (None, *paths)

    def _is_replied_to(self, index: int) -> bool:
        return any(step.action in _REPLIES for step in self.fixture.steps[index + 1 : index + 2])

    def _verdict(self, index: int) -> Verdict:
        """What this step made of the read-back before it."""
        step, before = self.fixture.steps[index], self._recorded[index - 1]
        words = str(step.value).strip(" #.")
        if step.action in ("press", "text") and words in ("1", "2"):
            return _said(words == "1")
        if self._recorded[index].read_back == before.read_back or self._recorded[index].says("heard_nothing"):
            return "miss"
        fields = [field for field in self.player.form.fields if field.takes_answer]
        held = {path: value for path, value in self._session.answers.items() if path == before.path_read_back}
        reading = read_confirmation(words, held, fields, self._context)
        is_plain = reading.agrees is not None and reading.values.items() <= held.items()
        return _said(bool(reading.agrees)) if is_plain and step.action != "press" else "other"

    def _is_read_back_right(self) -> bool:
        return all(self._is_stored_later(*each) for each in self.player.steps[-1].reads_back.items())

    def _is_stored_later(self, path: str, value: Value) -> bool:
        """In the result; or on the way there, in an acknowledgement, a summary or a read-back that stood."""
        return self.fixture.result.answers.get(path) == value or any(
            reply.gives(path, self._shown(path, value))
            and (not reply.read_back or (self._is_replied_to(at) and self._verdict(at + 1) == "yes"))
            for at, reply in enumerate(self._recorded[self._stretch.start :], self._stretch.start)
        )

    def _is_asked_needlessly(self, step: FixtureStep, recorded: RecordedReply) -> bool:
        """Whether the fixture asks again for an answer that has now been understood."""
        path, session = self._stretch.asked, self.player.session
        if not session or not path or path not in session.sure or session.asking == path:
            return False
        is_rejected = any("reject" in turn.get("reviewer", {}) for turn in step.model)
        is_asked = is_rejected or self._asks(recorded, self._stretch.question)
        # Two fields may share their question, so it has to come as a repair.
        is_repair = is_rejected or recorded.says("not_understood", "heard_nothing", "still_there")
        return is_asked and is_repair and self._is_stored_later(path, session.sure[path])

    def _asks(self, recorded: RecordedReply, question: list[str]) -> bool:
        return any(line.startswith(text) for text in simplified_lines(question) for line in recorded.lines)

    # The model

    def _add_replies(self, index: int) -> None:
        """An agent may now be asked a step sooner or later, so it has the replies of the whole stretch."""
        if self.script is None or index < self._scripted_until:
            return
        end = index
        while self._recorded[end].read_back and self._is_replied_to(end):
            end += 1
        (self.script.add if self._stretch.expected else self.script.begin)(
            *self.fixture.steps[index : end + 1]
        )
        self._scripted_until = end + 1

    # Comparing

    def _compare(self) -> None:
        stretch = self._stretch
        reasons, unused = list(stretch.reasons()), self.script.unused() if self.script else []
        is_reviewed = any("reviewer" in turn for got, _ in stretch.got for turn in got.model)
        if "reviewer" in unused and not is_reviewed and self.fixture.agents != "off" and stretch.asked:
            self._note("the rules now read these words, so the Reviewer's reply was not needed")
        elif unused:
            reasons.append(f"A reply of the {unused[0]} was not used.")
        expected, got = [step for step, _ in stretch.expected], [step for step, _ in stretch.got]
        if reasons:
            before, now = (
                "".join(step_text(step.without(MEANINGS)) for step in each) for each in (expected, got)
            )
            self.replay.differences.append(Difference(stretch.start, diff(before, now), reasons))
        else:
            said = [step.words for step in got]
            self.replay.reworded += [
                at for at, step in enumerate(expected, stretch.start) if step.words not in said
            ]

    def _note(self, note: str) -> None:
        self.replay.notes.append((self.replay.reached, note))

    def _shown(self, path: str, value: Value) -> str:
        return self.player.form.by_name[path].shown(value, self._context)

    @property
    def _session(self) -> Standing:
        assert self.player.session
        return self.player.session

    @property
    def _context(self) -> Context:
        aloud = not self.player.caller.phone.texting
        return self.player.form.context(self._session.language, self.fixture.now, aloud=aloud)


def _said(agrees: bool) -> Literal["yes", "no"]:
    return "yes" if agrees else "no"
