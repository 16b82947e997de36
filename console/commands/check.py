"""`voiceform check`."""

from pathlib import Path

import click

from console.authoring.check.report import CheckReport, check_file
from console.authoring.form_finder import FormFinder
from console.terminal import counted, plain, say
from voiceform.errors import VoiceformError
from voiceform.forms.folder import form_files
from voiceform.language.catalogue import is_locale_file
from voiceform.settings import Settings


@click.command("check")
@click.argument("forms", nargs=-1, metavar="[FORM]...")
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
def command(forms: tuple[str, ...], strict: bool) -> None:
    """Find a form's errors, and what would fail on a phone.

    FORM may also be a locale file or a folder. With none, every served form is checked.
    Exits with 1 if there are errors.
    """
    finder = FormFinder(Settings.load())
    if not (forms and all(Path(form).exists() for form in forms)):
        finder.do_without_database()
    paths = [path for form in forms for path in _files(form, finder)] or _served_files(finder)
    failed = False
    for path in paths:
        report = check_file(path)
        _show(finder.names.get(path, str(path)), report)
        failed |= bool(report.errors or (strict and report.warnings))
    if failed:
        raise SystemExit(1)


def _served_files(finder: FormFinder) -> list[Path]:
    if not (forms := finder.shared):
        return _files(str(finder.forms().path), finder)
    ids = sorted({*forms.ids(), *forms.errors()})
    return [*map(finder.path, ids), *_locale_files(forms.path)]


def _files(form: str, finder: FormFinder) -> list[Path]:
    given = Path(form)
    if not given.is_dir():
        return [finder.path(form)]
    if not (files := [*form_files(given).values(), *_locale_files(given)]):
        raise VoiceformError(f"There are no forms in {given}. `voiceform init` writes one.")
    return sorted(files)


def _locale_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if is_locale_file(path.name))


def _show(path: str, report: CheckReport) -> None:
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
