"""`voiceform check`."""

from pathlib import Path

import click

from console.authoring.check.report import CheckReport, check_file
from console.terminal import counted, plain, say
from voiceform.errors import VoiceformError
from voiceform.forms import FormFolder, find_form
from voiceform.forms.folder import form_files
from voiceform.language.catalogue import is_locale_file
from voiceform.settings import Settings


@click.command("check")
@click.argument("forms", nargs=-1, metavar="[FORM]...")
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
def command(forms: tuple[str, ...], strict: bool) -> None:
    """Find a form's errors, and what would fail on a phone.

    FORM may also be a locale file or a folder. With none, the forms folder is checked.
    Exits with 1 if there are errors.
    """
    folder = Settings.load().forms
    paths = [path for form in forms or [str(FormFolder(folder).path)] for path in _files(form, folder)]
    failed = False
    for path in paths:
        report = check_file(path)
        _show(path, report)
        failed |= bool(report.errors or (strict and report.warnings))
    if failed:
        raise SystemExit(1)


def _files(form: str, folder: Path | None) -> list[Path]:
    given = Path(form)
    if not given.is_dir():
        return [find_form(form, folder)]
    files = [*form_files(given).values(), *(path for path in given.iterdir() if is_locale_file(path.name))]
    if not files:
        raise VoiceformError(f"There are no forms in {given}. `voiceform init` writes one.")
    return sorted(files)


def _show(path: Path, report: CheckReport) -> None:
    for level, style, problems in (("error", "red", report.errors), ("warning", "yellow", report.warnings)):
        for line, message in sorted(problems, key=lambda problem: problem.line):
            say(plain(f"{path}:{line}: ") + plain(level, style) + plain(f": {message}"))
    counts = [
        counted(len(problems), level)
        for level, problems in (("error", report.errors), ("warning", report.warnings))
        if problems
    ]
    say(f"{path}: {', '.join(counts) or 'ok'}", "red" if report.errors else "green")
    for fact in report.facts:
        say(f"  {fact}")
