"""The settings, the forms and the models."""

import os
from collections.abc import Iterator

import phonenumbers
from dotenv import dotenv_values

from agents.providers import model_for, probe_models
from console.authoring.form_finder import FormFinder
from console.setup.doctor.diagnosis import Diagnosis, failed, off, ok, warning
from console.setup.secret_warnings import secret_warnings
from voiceform.forms import Form, FormFolder
from voiceform.forms.folder import EXAMPLES
from voiceform.forms.problems import some_of
from voiceform.owner_files import did_you_mean
from voiceform.runtime.served_forms import ServedForms
from voiceform.settings import ENV_FILE, Settings, env_file_encoding
from voiceform.store.database import StoreError


def check_settings(settings: Settings) -> Iterator[Diagnosis]:
    known = [Settings.variable(name) for name in Settings.model_fields]
    given = {name.upper() for name in (*os.environ, *dotenv_values(ENV_FILE, encoding=env_file_encoding()))}
    findings = [
        warning(f"{name} is not a setting. {did_you_mean(name, known, 'Remove it.')}")
        for name in sorted(given - set(known))
        if name.startswith("VOICEFORM_")
    ]
    findings += [
        failed(f'VOICEFORM_SMS_COUNTRIES has "{code}". Use codes such as US,CA,GB.')
        for code in settings.sms_countries
        if code.upper() not in phonenumbers.SUPPORTED_REGIONS
    ]
    findings += map(warning, secret_warnings(settings))
    yield from findings or [ok("All are valid.")]


def check_forms(settings: Settings, working: list[Form]) -> Iterator[Diagnosis]:
    try:
        folder = FormFinder(settings).forms()
    except StoreError:  # which the database's own check reports
        folder = FormFolder(settings.forms)
    served, errors = folder.served(), folder.errors()
    if folder.path == EXAMPLES and isinstance(folder, FormFolder):
        message = f"The shipped examples: {some_of(served)}. `voiceform init` starts yours."
        yield ok(message)
    elif served:
        saved = " and the database" if isinstance(folder, ServedForms) else ""
        yield ok(f"{some_of(served)} in {folder.path}{saved}.")
    elif not errors:
        yield failed(f"There are none in {folder.path}. `voiceform init` starts one.")
    if isinstance(folder, ServedForms):
        for form_id in filter(folder.differs, folder.all_ids()):
            fix = "To serve the file, run `voiceform publish` on it."
            yield warning(f"The file of {form_id} is not served: it differs from the saved version. {fix}")
    for problems in errors.values():
        yield failed(problems)
    working += served.values()


def check_models(settings: Settings) -> Iterator[Diagnosis]:
    if (model := model_for(settings)) is None:
        yield off("None is set, so forms run on the rules alone. GEMINI_API_KEY adds one.")
        return
    for probe in probe_models(settings, model):
        which = f"{probe.model} ({', '.join(probe.roles)})"
        if probe.problem:
            yield failed(f"{which}: {probe.problem}")
        else:
            yield ok(f"{which} called a tool in {probe.seconds:.1f} s.")
