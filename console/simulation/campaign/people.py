"""What simulated people do when a campaign rings or texts them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from console.simulation.fixtures.fixture import MAX_STEPS, FixtureStep
from console.simulation.player import Player
from console.simulation.rehearse.answer_key import AnswerKey
from console.simulation.rehearse.answer_keys import AnswerKeys
from console.simulation.rehearse.personas import COOPERATIVE
from console.simulation.rehearse.respondent import SimulatedCaller
from console.simulation.rehearse.surroundings import GivenByOwner
from console.simulation.sandbox import Sandbox
from voiceform.dialogue import stop_key
from voiceform.store.contacts import Contact
from webhooks.simulator import Caller, Heard
from webhooks.simulator.callee import Callee

# Dealt like cards, so that even a short list meets each kind.
CALL_FATES = (*["answers"] * 4, *["no answer"] * 2, "busy", "voicemail", "hangs up", "opts out")
TEXT_FATES = (*["replies"] * 2, *["no reply"] * 2, "texts STOP")


def dealt(fates: tuple[str, ...], random: Random) -> Iterator[str]:
    while True:
        yield from random.sample(fates, len(fates))


class RungPhone(Callee):
    """To a `Player`, a call begins with `dial`."""

    def dial(self, **raw: str) -> Heard:
        return self.pick_up(**raw)


@dataclass
class SimulatedContact:
    box: Sandbox
    contact: Contact
    random: Random
    _answer_key: AnswerKey | None = None  # the same in every attempt

    def take_call(self, phone: RungPhone, fate: str) -> list[str]:
        """Returns what they, or their voicemail, heard first."""
        if fate in ("busy", "no answer"):
            phone.report(fate.replace(" ", "-"))
            return []
        player = Player(phone, self.box.form)
        opening = player.play(FixtureStep(action="call", value="outbound"))
        heard = opening.hear
        if phone.on_the_line:
            phone.detected("machine_end_beep" if fate == "voicemail" else "human")
            if fate == "voicemail":
                heard = phone.redirect().lines
            elif fate == "opts out":
                phone.press(stop_key.ANYWHERE)
                if phone.on_the_line:  # a menu of single keys took the star by itself
                    phone.press(stop_key.KEY)
            else:
                self._talk(player, opening, MAX_STEPS if fate == "answers" else self._part_way())
        if phone.on_the_line:
            phone.hang_up()
        return heard

    def take_text(self, phone: Caller, fate: str) -> list[str]:
        texts = phone.texts()
        if fate == "texts STOP":
            phone.text("STOP")
        elif fate == "replies":
            player = Player(phone, self.box.form)
            player.session = phone.standing
            self._talk(player, FixtureStep(action="invite", hear=texts), MAX_STEPS, by_text=True)
        return texts

    def _part_way(self) -> int:
        return len(self._respondent().answer_key.expected) // 2

    def _talk(self, player: Player, last: FixtureStep, most: int, *, by_text: bool = False) -> None:
        respondent = self._respondent()
        for _ in range(most):
            is_open = player.session and player.session.status == "in_progress"
            step = respondent.next(last, player.session) if player.session and is_open else None
            if step is None or step.action not in ("say", "press", "transfer_ends"):
                return
            if by_text:
                texts = player.play(FixtureStep(action="text", value=str(step.value).rstrip("#"))).texts
                last = step.model_copy(update={"hear": texts})
            else:
                last = player.play(step)

    def _respondent(self) -> SimulatedCaller:
        form, contact = self.box.form, self.contact
        context = form.context(contact.language or form.languages[0], self.box.clock())
        if self._answer_key is None:
            self._answer_key = AnswerKeys(
                form, context, self.random, GivenByOwner(contact.known), set()
            ).next()
        return SimulatedCaller(form, COOPERATIVE, self._answer_key, context, self.random)
