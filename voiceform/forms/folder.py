"""The folder of forms that a server answers for, kept up with the owner's edits."""

import logging
import os
import shlex
import shutil
import threading
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from voiceform.errors import VoiceformError
from voiceform.forms.document import with_plain_lines
from voiceform.forms.form import Form
from voiceform.forms.load import FormFile
from voiceform.forms.problems import FormError, some_of
from voiceform.language import add_locales, locale_for
from voiceform.language.catalogue import Stamp, is_locale_file, stamp
from voiceform.owner_files import did_you_mean, read_text, write_text

log = logging.getLogger(__name__)

EXAMPLES = Path(__file__).parent.parent / "examples"
RECIPES = EXAMPLES / "recipes"  # found by id, but not served until they are copied
OWN_FOLDER = Path("forms")
SUFFIXES = (".yaml", ".yml", ".json")  # of two files with one id, the earlier suffix wins
_NOTE = ".{}.saved"


@dataclass(frozen=True, slots=True)
class FolderFile:
    path: Path
    stamps: tuple[Stamp, ...]  # of its file and the locale files, as they were just before loading
    text: str | None  # None if it cannot be read
    form: Form | None  # the last good version
    error: str | None

    @property
    def exists(self) -> bool:
        """While the whole folder is gone, its files are still listed."""
        return bool(self.stamps[0])


@dataclass(frozen=True, slots=True)
class _Listing:
    names: list[str]
    forms: dict[str, Path]
    locales: list[Path]


class FormFolder:
    def __init__(self, path: Path | None = None, *, may_be_missing: bool = False) -> None:
        self.path = (path or (OWN_FOLDER if OWN_FOLDER.is_dir() else EXAMPLES)).absolute()
        if not (may_be_missing or self.path.is_dir()):
            raise VoiceformError(f"There is no folder {path}. Create it, or correct VOICEFORM_FORMS.")
        self._awaited = OWN_FOLDER.absolute() if path is None and not OWN_FOLDER.is_dir() else None
        self._listing = _Listing([], {}, [])
        self._loaded: dict[str, FolderFile] = {}
        self._loading = threading.Lock()
        add_locales(self.path)  # a stored session may need one before any form is asked for

    def get(self, form_id: str) -> Form | None:
        file = self.file(form_id, waits=False)
        return file.form if file else None

    def served(self) -> dict[str, Form]:
        """The forms that can be filled in, by id."""
        return {form_id: file.form for form_id, file in self.files().items() if file.form}

    def ids(self) -> list[str]:
        return list(self.served())

    def errors(self) -> dict[str, str]:
        """What is wrong with each file that does not load, though an earlier version may still be served."""
        return {form_id: file.error for form_id, file in self.files().items() if file.error}

    def file(self, form_id: str, *, waits: bool = True) -> FolderFile | None:
        return self._current(form_id, self._list(), waits=waits)

    def files(self) -> dict[str, FolderFile]:
        listing = self._list()
        found = {form_id: self._current(form_id, listing, waits=False) for form_id in sorted(listing.forms)}
        return {form_id: file for form_id, file in found.items() if file}

    def add_locales(self) -> None:
        add_locales(self.path)

    def locale_stamps(self) -> tuple[Stamp, ...]:
        return tuple(map(stamp, self._list().locales))

    @property
    def is_examples(self) -> bool:
        return self.path.resolve() == EXAMPLES.resolve()

    @property
    def awaits_own(self) -> bool:
        """Whether the examples are served only until the owner has a folder."""
        return self._awaited is not None

    def make_own(self) -> None:
        """The owner's first folder takes the examples' place, so it gets copies, and no line goes dead."""
        if (own := self._awaited) and not own.exists():
            with TemporaryDirectory(prefix=".voiceform-", dir=own.parent) as scratch:
                (whole := Path(scratch, own.name)).mkdir()
                for path in form_files(EXAMPLES).values():
                    shutil.copyfile(path, whole / path.name)
                whole.rename(own)

    def note(self, form_id: str) -> str:
        """What `write` last noted beside the form's file."""
        try:
            return (self.path / _NOTE.format(form_id)).read_text("ascii", errors="replace")
        except OSError:
            return ""

    def write(self, form_id: str, text: str | None, note: str) -> None:
        """Makes the form's file hold this text or, given none, removes it. Raises OSError."""
        if self.is_examples:
            raise PermissionError("The shipped examples are never written to.")
        file = self.file(form_id)
        if text is None:
            while path := form_files(self.path).get(form_id):
                path.unlink()
        elif file is None:
            write_text(self.path / f"{form_id}.yaml", text)
        elif file.text != text:
            outgrows_json = file.path.suffix.lower() == ".json" and not text.lstrip().startswith("{")
            newline = "\r\n" if b"\r\n" in file.path.read_bytes() else "\n"
            write_text(file.path.with_suffix(".yaml") if outgrows_json else file.path, text, newline)
        write_text(self.path / _NOTE.format(form_id), note)

    def _list(self) -> _Listing:
        if (own := self._awaited) and own.is_dir():  # the owner has made a first form since we started
            self.path, self._awaited, self._listing, self._loaded = own, None, _Listing([], {}, []), {}
        try:
            names = os.listdir(self.path)  # noqa: PTH208 (a Path for every file would cost each request more)
        except OSError:
            return self._listing  # the folder is being replaced
        listing = self._listing
        if names != listing.names:
            locales = [self.path / name for name in names if is_locale_file(name)]
            listing = self._listing = _Listing(names, form_files(self.path), locales)
        return listing

    def _current(self, form_id: str, listing: _Listing, *, waits: bool) -> FolderFile | None:
        # An id is only ever looked up, never joined to a path, so it cannot lead out of the folder.
        if (path := listing.forms.get(form_id)) is None:
            return None
        stamps = tuple(stamp(file) for file in (path, *listing.locales))
        loaded = self._loaded.get(form_id)
        if loaded and loaded.stamps == stamps:
            return loaded
        # While one request loads an edit, the others go on with the version before it.
        if not self._loading.acquire(blocking=waits or not (loaded and loaded.form)):
            return loaded
        try:
            loaded = self._loaded.get(form_id)
            if not loaded or loaded.stamps != stamps:
                loaded = self._loaded[form_id] = _load(path, stamps, loaded.form if loaded else None)
            return loaded
        finally:
            self._loading.release()


def _load(path: Path, stamps: tuple[Stamp, ...], last_good: Form | None) -> FolderFile:
    text = None
    try:
        add_locales(path.parent)
        text = with_plain_lines(read_text(path, FormError))
        form = FormFile.parse(text, path.stem, str(path)).form
    except FormError as error:
        outcome = "keeps its last good version" if last_good else "is not served"
        log.error("The form %s has errors, and %s:\n%s", path.stem, outcome, error)
        return FolderFile(path, stamps, text, last_good, str(error))
    return FolderFile(path, stamps, text, prepared(form), None)


def prepared(form: Form) -> Form:
    for language in form.languages:
        locale_for(language)  # read now, rather than while a caller who has just chosen it waits
    return form


def form_files(folder: Path) -> dict[str, Path]:
    """The folder's form files by id, without locale files, the schema and editors' hidden copies."""
    paths = sorted(path for path in folder.glob("[!.#~]*") if not path.name.endswith("schema.json"))
    return {
        path.stem: path
        for suffix in reversed(SUFFIXES)
        for path in paths
        if path.suffix.lower() == suffix and not is_locale_file(path.name) and not path.is_dir()
    }


def starters() -> dict[str, Path]:
    """The shipped forms that a new one can start from."""
    return form_files(EXAMPLES) | form_files(RECIPES)


def find_form(id_or_path: str | Path, folder: Path | None = None) -> Path:
    """The file at this path, else the owner's form with this id, else the shipped example."""
    given = Path(id_or_path)
    if given.is_file():
        if given.suffix.lower() in (".xlsx", ".xls"):
            raise VoiceformError(
                f"{given} is a workbook. Make a form of it with: voiceform import {shlex.quote(str(given))}"
            )
        return given
    own, examples = form_files(folder or OWN_FOLDER), form_files(EXAMPLES)
    known = form_files(RECIPES) | examples | own
    if str(id_or_path) in known:
        return known[str(id_or_path)]
    if given.is_dir():
        inside = next(iter(form_files(given).values()), given / "lunch.yaml")
        raise VoiceformError(f"{given} is a folder. Give one form's id or file, such as {inside}.")
    if given.suffix.lower() in SUFFIXES or len(given.parts) > 1:
        near = map(str, [*form_files(given.parent).values(), *own.values()])
        raise VoiceformError(f"There is no file {given}. {did_you_mean(str(given), near, 'Check the path.')}")
    listed = some_of(sorted(own)) if own else f"the shipped examples: {some_of(sorted(examples))}"
    fix = did_you_mean(str(id_or_path), known, f"Give a file's path, or one of {listed}.")
    raise VoiceformError(f'There is no form "{id_or_path}" in {folder or OWN_FOLDER}. {fix}')
