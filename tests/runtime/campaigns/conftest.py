import pytest

from tests.support.campaigns import survey


@pytest.fixture
def defaults(twilio):
    return survey(twilio)
