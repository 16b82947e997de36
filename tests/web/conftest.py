import pytest

from tests.browser import chromium, new_page, serve  # noqa: F401
from tests.web.service import Service


@pytest.fixture
def start():
    """start(**settings) gives a running service."""
    services = []

    def start(**options):
        services.append(Service(**options))
        return services[-1]

    yield start
    for service in services:
        service.runtime.close()


@pytest.fixture
def service(start):
    return start()
