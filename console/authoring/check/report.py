"""Runs every check on one file."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

from console.authoring.check.estimates import estimate
from console.authoring.check.locales import locale_failures, locale_gaps
from console.authoring.check.logic import logic_findings
from console.authoring.check.phone import phone_findings
from console.authoring.check.slips import slip_findings
from console.authoring.check.translations import translation_findings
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
from voiceform.owner_files import FileError, Problem


@dataclass(frozen=True, slots=True)
class Report:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)


def check_file(path: Path, now: datetime | None = None) -> Report:
    try:
        return (
            _check_locale(path) if is_locale_file(path.name) else _check_form(path, now or datetime.now(UTC))
        )
    except FileError as error:
        return Report(error.problems)


def _check_form(path: Path, now: datetime) -> Report:
    file = FormFile.load(path)
    form, report = file.form, Report(warnings=[*file.document.warnings])
    broken = [Problem(file.document.line("languages"), failure) for failure in _failures(form)]
    if broken:
        return Report(broken)
    checks = (
        logic_findings(form, now),
        phone_findings(form),
        slip_findings(form, now),
        translation_findings(form),
    )
    for finding in chain(*checks):
        problems = report.errors if finding.is_error else report.warnings
        problem = Problem(file.document.line(*finding.place), finding.message)
        if problem not in problems:  # the languages of a form often share a fault
            problems.append(problem)
    if not report.errors:
        report.facts.extend(estimate(form, language, now) for language in form.languages)
    return report


def _failures(form: Form) -> list[str]:
    return [failure for tag in form.languages if has_owner_file(tag) for failure in locale_failures(tag)]


def _check_locale(path: Path) -> Report:
    if (tag := locale_file_tag(path)) is None:
        return Report([Problem(1, f"Name the file after its language, such as it-IT{OWNER_SUFFIX}.")])
    own = read_owner_locale(path, built_in_data(tag))
    add_locales(path.parent)
    errors = [Problem(1, failure) for failure in locale_failures(tag)]
    return Report(errors, [Problem(1, gap) for gap in locale_gaps(tag, own)])
