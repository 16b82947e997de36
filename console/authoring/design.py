"""The Designer's interview in a terminal. It is kept on disk until its form is saved."""

from pathlib import Path
from textwrap import indent

import click
from pydantic import ValidationError
from rich import get_console

from agents.designer import SECONDS_PER_STEP, advance
from agents.interview import Draft, Interview, Question
from agents.loop import TimeLimit
from agents.model import Model
from console.files import next_steps, save, yaml_path
from console.terminal import plain, say
from voiceform.dialogue.agent_messages import Failed
from voiceform.errors import VoiceformError
from voiceform.forms.folder import OWN_FOLDER
from voiceform.settings import Settings

_KEPT = ".{}.interview.json"  # hidden, so that it is never taken for a form
_HOW_TO_RESUME = "The interview is kept. Go on with `voiceform design --resume`."
_MEANS_SAVE = ("", "y", "yes", "ok", "save")


def design(
    model: Model,
    settings: Settings,
    title: str | None,
    purpose: str | None,
    output: Path | None,
    *,
    resume: bool,
) -> None:
    interview = _last_unfinished() if resume else _opened(title, purpose)
    path = output or (settings.forms or OWN_FOLDER) / f"{interview.form_id}.yaml"
    if not settings.forms and path.parent == OWN_FOLDER and not OWN_FOLDER.exists():
        say(f"Saving makes {OWN_FOLDER}/, which a server here serves in place of the examples.", "yellow")
    try:
        path = _saved_where_agreed(_agreed_draft(interview, model, settings, path), path)
    except (click.Abort, KeyboardInterrupt):
        raise VoiceformError(f"Stopped. {_HOW_TO_RESUME}") from None
    except (VoiceformError, OSError) as error:
        is_kept = _kept_at(interview).exists()
        raise VoiceformError(f"{error}\n{_HOW_TO_RESUME}" if is_kept else str(error)) from None
    _kept_at(interview).unlink(missing_ok=True)
    say(f"Saved {path}. Next:", "green")
    say(next_steps(path))


def _opened(title: str | None, purpose: str | None) -> Interview:
    interview = Interview.begin(title or _typed("Title"), purpose or _typed("What is the form for"))
    if _kept_at(interview).exists():
        kept = _load(_kept_at(interview))
        if click.confirm(
            plain(f'The interview for "{kept.title}" is unfinished. Go on with it?').plain, True
        ):
            return kept
    return interview


def _agreed_draft(interview: Interview, model: Model, settings: Settings, path: Path) -> Draft:
    while True:
        save(_kept_at(interview), interview.model_dump_json(), force=True)
        match interview.awaiting:
            case Question() as question:
                interview = interview.with_reply(_answer(question))
            case Draft() as draft:
                say(indent(f"\n{draft.yaml}", "  "), "cyan")
                say(f"Say what to change, or press Enter to save this as {path}.", "bold")
                change = click.prompt(">", "", show_default=False, prompt_suffix=" ")
                if change.strip(" .!").lower() in _MEANS_SAVE:
                    return draft
                interview = interview.with_reply(change)
            case None:
                with get_console().status("The Designer is thinking"):
                    advanced = advance(interview, model, TimeLimit(settings.stretched(SECONDS_PER_STEP)))
                if isinstance(advanced, Failed):
                    raise VoiceformError(advanced.reason)
                interview = advanced


def _answer(question: Question) -> str:
    say(f"\n{question.text}", "bold")
    by_key = {str(key): option for key, option in enumerate(question.options, 1)}
    # Beside options such as 2, 4 and 8, keys would make a typed "2" mean two things.
    if any(option[0].isdigit() for option in question.options):
        by_key = dict(zip("abcdefghijklmnopqrstuvwxyz", question.options, strict=False))
    for key, option in by_key.items():
        say(f"  {key}. {option}")
    reply = _typed("Pick one, or use your own words >" if by_key else ">", suffix=" ")
    return by_key.get(reply.lower(), reply)


def _typed(prompt: str, suffix: str = ": ") -> str:
    while not (text := str(click.prompt(prompt, prompt_suffix=suffix)).strip()):
        pass
    return text


def _saved_where_agreed(draft: Draft, path: Path) -> Path:
    while path.exists() and not click.confirm(f"{path} exists. Overwrite it?"):
        other = Path(_typed("Another name")).expanduser()
        path = yaml_path(path.parent / other)
    save(path, draft.yaml, force=True)
    return path


def _kept_at(interview: Interview) -> Path:
    return Path(_KEPT.format(interview.form_id))


def _last_unfinished() -> Interview:
    kept = max(Path().glob(_KEPT.format("*")), key=lambda path: path.stat().st_mtime, default=None)
    if kept is None:
        raise VoiceformError("There is no unfinished interview in this folder. Run `voiceform design`.")
    return _load(kept)


def _load(kept: Path) -> Interview:
    try:
        return Interview.model_validate_json(kept.read_bytes())
    except ValidationError:
        raise VoiceformError(f"{kept} is damaged. Delete it, and run `voiceform design` again.") from None
