from datetime import datetime

import pytest


@pytest.fixture
def defaults():
    """The shipped examples, with no Twilio account."""
    return {"forms": {}, "now": datetime.fromisoformat("2027-03-02T17:00:00-05:00")}
