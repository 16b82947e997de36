"""`voiceform evaluate`."""

import click

from agents.designer import SECONDS_PER_STEP
from agents.evaluation import HALVES, Case, Trial, built_in_cases, cases_from, put_to_model
from agents.model import ROLES, Model
from agents.providers import choices_for, model_for, probe_models
from console.authoring.form_finder import FormFinder
from console.setup.evaluation import print_advice, print_trials, print_wordings
from console.terminal import say
from voiceform.errors import VoiceformError
from voiceform.settings import Settings


@click.command("evaluate")
@click.argument("form", required=False)
@click.option("--half", type=click.Choice(HALVES), help="Only this half of the built-in cases.")
@click.option("--agent", type=click.Choice(ROLES, case_sensitive=False), help="Only this agent's cases.")
def command(form: str | None, half: str | None, agent: str | None) -> None:
    """Put cases with known answers to the configured model.

    It reports each agent's valid calls, right verdicts and time, beside what the rules alone make of the
    Reviewer's cases. With FORM, it also words that form's questions and reviews sample answers to them.
    Each case takes a model call, or up to three if the replies are invalid.
    """
    settings = Settings.load()
    model = model_for(settings)
    if model is None:
        raise VoiceformError(
            "There is no model to evaluate. Set GEMINI_API_KEY, or VOICEFORM_MODEL_URL and VOICEFORM_MODEL."
        )
    halves = [each for each in HALVES if half in (None, each)]
    built_in = [case for each in halves for case in built_in_cases(each)]
    own = cases_from(FormFinder(settings).form(form)) if form else []
    roles = [role for role in ROLES if agent in (None, role)]
    # Agent by agent, so that a server's cache of each prompt is used.
    cases = [case for role in roles for case in built_in + own if case.agent == role]

    click.echo("Checking that the model answers.", err=True)
    for probe in probe_models(settings, model, roles):
        if probe.problem:
            raise VoiceformError(probe.problem)
    trials: list[Trial] = []
    try:
        for case in cases:
            trials.append(_tried(case, model, settings, f"{len(trials) + 1}/{len(cases)}"))
    except KeyboardInterrupt:
        raise VoiceformError(f"Stopped after {len(trials)} of {len(cases)} cases.") from None
    finally:
        choices = choices_for(settings)
        say("Model: " + ", ".join(dict.fromkeys(choices[role].model for role in roles)))
        of_form = [trial for trial in trials if trial.case in own]
        of_ours = [trial for trial in trials if trial.case not in own]
        print_trials(f"Built-in cases ({' and '.join(halves)})", of_ours)
        print_trials(f"Cases from {form}", of_form)
        print_wordings(of_form)
        print_advice(trials, settings.turn_seconds)


def _tried(case: Case, model: Model, settings: Settings, place: str) -> Trial:
    trial = put_to_model(case, model, settings.stretched(SECONDS_PER_STEP))
    click.echo(
        f"{place} {case.agent}: {'right' if trial.mark.right else 'wrong'}, {trial.seconds:.1f} s", err=True
    )
    return trial
