import pytest

from agents.scripted import ScriptedModel
from tests.console.admin.owner import PASSWORD, Owner
from tests.support.browser import chromium, new_page, serve

__all__ = ["chromium", "new_page", "serve"]


@pytest.fixture
def open_console(start):
    """Starts a service that has a password, and signs in to it."""

    def open_console(*form, **settings):
        service = start(*form, **{"admin_password": PASSWORD} | settings)
        owner = Owner(service.app)
        owner.sign_in()
        return service, owner

    return open_console


@pytest.fixture
def model():
    return ScriptedModel()
