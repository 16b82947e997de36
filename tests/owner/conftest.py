import pytest

from tests.fakes.twilio_api import FakeTwilio
from tests.owner.service import Service


@pytest.fixture
def twilio():
    with FakeTwilio() as fake:
        yield fake


@pytest.fixture
def start(twilio):
    """Starts a service; again, on the same database, for a restart."""
    started = []

    def start(*args, **kwargs):
        started.append(Service(twilio, *args, **kwargs))
        return started[-1]

    yield start
    for service in started:
        service.runtime.close()


@pytest.fixture
def service(start):
    return start()
