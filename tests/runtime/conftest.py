import pytest

from tests.runtime.service import Service


@pytest.fixture
def start(tmp_path, twilio):
    """Starts a service. A second one shares the first one's database, as another process would."""
    started = []

    def start(**options):
        started.append(Service(tmp_path, twilio, **options))
        return started[-1]

    yield start
    for service in started:
        service.runtime.close()


@pytest.fixture
def service(start):
    return start()
