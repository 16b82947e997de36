from datetime import UTC, datetime
from random import Random

from console.simulation.fixtures.fixture import FixtureStep, InlineForm
from console.simulation.player import Player
from console.simulation.rehearse.answer_key import AnswerKey
from console.simulation.rehearse.personas import COOPERATIVE
from console.simulation.rehearse.rehearsal import plan_calls
from console.simulation.rehearse.respondent import SimulatedCaller
from console.simulation.sandbox import sandbox
from voiceform.forms import parse_form
from voiceform.settings import USUAL_TURN_SECONDS
from webhooks.simulator import Caller

NOW = datetime(2027, 3, 2, 12, tzinfo=UTC)


def form_text(*fields):
    return "title: Shop\nfields:\n" + "".join(f"  - {field}\n" for field in fields)


def test_true_answers_are_valid_seeded_and_reach_narrow_branches():
    chain = [
        f"{{name: q{n}, type: choice, options: [A, B, C, D], ask_if: q{n - 1} == 'C'}}" for n in range(1, 15)
    ]
    text = form_text(
        "{name: agrees, type: yes_no}",
        "{name: bye, type: note, question: Bye., then: end, ask_if: agrees == no}",
        "{name: q0, type: choice, options: [A, B, C, D]}",
        *chain,
        "{name: low, type: integer, required: false}",
        "{name: high, type: integer, valid_if: high > low + 0}",
        "{name: exact, type: text, ask_if: low == 7431}",
        "{name: silent, type: text, ask_if: not answered(low)}",
        "{name: coded, type: text, ask_if: 'matches(exact, \"^[A-Z]{3}$\")'}",
        "{name: never, type: text, ask_if: q0 == 'A' and q3 == 'A'}",
    )
    form = parse_form(text, "shop")
    plans, unreached = plan_calls(form, NOW, 1, 1)
    reached = {field.name for plan in plans for field in form.applicable(plan.answer_key.expected)}
    assert (unreached, set(form.by_name) - reached) == (["never"], {"never"})
    both = [plan.answer_key.expected for plan in plans if "low" in plan.answer_key.expected]
    assert all(answers["high"] > answers["low"] for answers in both)
    assert plans == plan_calls(form, NOW, 1, 1)[0] != plan_calls(form, NOW, 2, 1)[0]


def test_a_respondent_corrects_what_they_hear_to_be_wrong():
    text = form_text(
        "{name: size, type: integer}", "{name: count, type: integer}", "{name: name, type: name}"
    )
    meant = {"size": 4, "count": 2, "name": "Ada Lovelace"}
    with sandbox(InlineForm(text), NOW, "off", None, USUAL_TURN_SECONDS) as box:
        respondent = SimulatedCaller(
            box.form,
            COOPERATIVE,
            AnswerKey(meant, meant, frozenset()),
            box.form.context("en-US", NOW),
            Random(0),
        )
        player = Player(Caller(box.app, box.form.id), box.form)
        player.play(FixtureStep(action="call"))
        for misheard in ("40", "20", "Eda Loveless"):
            last = player.play(FixtureStep(action="say", value=misheard))
        while step := respondent.next(last, player.session):
            last = player.play(step)
    assert (player.session.status, player.session.answers) == ("completed", meant)
