import pytest

from tests.support.model_server import ModelServer


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server


@pytest.fixture(params=["gemini", "openai"])
def provider(request):
    return request.param
