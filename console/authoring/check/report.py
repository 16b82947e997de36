"""Runs every check on one file."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from console.authoring.check.estimates import estimate
from console.authoring.check.locales import locale_failures, locale_gaps
from console.authoring.check.logic import logic_findings
from console.authoring.check.phone import phone_findings
from console.authoring.check.placeholders import placeholder_findings
from console.authoring.check.slips import slip_findings
from console.authoring.check.translations import translation_findings
from console.authoring.check.wiring import wiring_findings
from voiceform.forms import Form, FormFile
from voiceform.language import add_locales
from voiceform.language.catalogue import (
    OWNER_SUFFIX,
    built_in_data,
    has_owner_file,
    is_locale_file,
    locale_file_tag,
)
from voiceform.language.owner_locale import read_owner_locale
from voiceform.owner_files import FileError, FileProblem


@dataclass(frozen=True, slots=True)
class CheckReport:
    errors: list[FileProblem] = field(default_factory=list)
    warnings: list[FileProblem] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    file: FormFile | None = None  # if it is a form, and loads


def check_file(path: Path, now: datetime | None = None) -> CheckReport:
    try:
        return _check_locale(path) if is_locale_file(path.name) else _check_form(FormFile.load(path), now)
    except FileError as error:
        return CheckReport(error.problems)


def check_text(text: str, form_id: str, now: datetime | None = None) -> CheckReport:
    try:
        return _check_form(FormFile.parse(text, form_id), now)
    except FileError as error:
        return CheckReport(error.problems)


def _check_form(file: FormFile, now: datetime | None) -> CheckReport:
    now = now or datetime.now(UTC)
    form, report = file.form, CheckReport(warnings=[*file.document.warnings], file=file)
    broken = [FileProblem(file.document.line("languages"), failure) for failure in _failures(form)]
    if broken:
        return CheckReport(broken)
    checks = (
        logic_findings(form, now),
        phone_findings(form),
        slip_findings(form, now),
        translation_findings(form),
        placeholder_findings(form),
        wiring_findings(form),
    )
    for finding in chain(*checks):
        problems = report.errors if finding.is_error else report.warnings
        problem = FileProblem(file.document.line(*finding.place), finding.message)
        if problem not in problems:  # the languages of a form often share a fault
            problems.append(problem)
    if not report.errors:
        report.facts.extend(estimate(form, language, now) for language in form.languages)
    return report


def _failures(form: Form) -> list[str]:
    return [failure for tag in form.languages if has_owner_file(tag) for failure in locale_failures(tag)]


def _check_locale(path: Path) -> CheckReport:
    if (tag := locale_file_tag(path)) is None:
        return CheckReport(
            [FileProblem(1, f"Name the file after its language, such as it-IT{OWNER_SUFFIX}.")]
        )
    own = read_owner_locale(path, built_in_data(tag))
    add_locales(path.parent)
    errors = [FileProblem(1, failure) for failure in locale_failures(tag)]
    return CheckReport(errors, [FileProblem(1, gap) for gap in locale_gaps(tag, own)])
