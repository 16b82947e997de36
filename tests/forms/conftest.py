import pytest

from voiceform.language import catalogue


@pytest.fixture(autouse=True)
def own_locale_files(monkeypatch):
    """Locale files are known to the whole process, so one test's must not reach the next."""
    for registry in ("_owners_files", "_owners_data", "_owners_errors"):
        monkeypatch.setattr(catalogue, registry, {})
    yield
    if catalogue._owners_data:
        catalogue.locale_for.cache_clear()
