import pytest

from tests.support.service import booking
from tests.webhooks.relay.line import RawCall


@pytest.fixture
def defaults(twilio):
    return booking(twilio) | {"calls": "stream"}


@pytest.fixture
def dial(start):
    """Starts a service, and a streamed call whose greeting is queued."""

    def dial(form=None, *, reports=True, **options):
        call = RawCall(start(form, **options), reports=reports)
        call.service.app.extensions["relay"].is_served = True
        call.dial()
        return call

    return dial
