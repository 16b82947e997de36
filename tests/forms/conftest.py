import pytest

from voiceform.locales import add_locales


@pytest.fixture(autouse=True)
def forget_locale_files(tmp_path):
    """Locales are known to the whole process, so one test's must not reach the next."""
    yield
    for path in list(tmp_path.rglob("*.locale.yaml")):
        path.unlink()
        add_locales(path.parent)
