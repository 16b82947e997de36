from tests.forms.conftest import own_locale_files  # noqa: F401
