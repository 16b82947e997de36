import pytest

from tests.owner.service import Service


@pytest.fixture
def start(twilio, request):
    """Starts a service; again, on the same database, for a restart."""

    def start(*args, **kwargs):
        service = Service(twilio, *args, **kwargs)
        request.addfinalizer(service.runtime.close)
        return service

    return start


@pytest.fixture
def service(start):
    return start()
