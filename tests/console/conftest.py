import pytest

from tests.support.service import boiler_visit


@pytest.fixture
def defaults(twilio):
    return boiler_visit(twilio)
