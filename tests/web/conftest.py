from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.support.browser import chromium, new_page, serve  # noqa: F401
from voiceform.forms import EXAMPLES


@pytest.fixture
def defaults():
    files = [*sorted(EXAMPLES.glob("*.yaml")), Path(__file__).with_name("clinic.yaml")]
    forms = {path.stem: path.read_text("utf-8") for path in files}
    return {"forms": forms, "now": datetime(2027, 3, 2, 15, tzinfo=UTC)}
