import base64
import os
import threading
from urllib.parse import unquote

import pytest
import requests
from flask import Flask

from webhooks import speech as module
from webhooks.speech import ENDPOINT, FIRST_PAUSE, LONGEST_PAUSE, Speech, speech_blueprint


def reply(audio):
    return ')]}\'\n\n[["wrb.fr","jQ1olc","[\\"' + base64.b64encode(audio).decode() + '\\"]"]]\n'


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def speech(tmp_path, now, requests_mock):
    requests_mock.post(ENDPOINT, text=reply(b"mp3!"))
    speech = Speech(tmp_path / "audio", clock=lambda: now[0])
    yield speech
    speech.wait()


def made(speech, text, language="en-US"):
    speech.file_for(text, language)
    speech.wait()
    name = speech.file_for(text, language)
    speech.wait()
    return name


def test_a_prompt_is_said_the_first_time_and_played_from_then_on(speech, requests_mock):
    assert speech.file_for("How many?", "en-US") is None
    speech.wait()
    name = speech.file_for("How many?", "en-US")
    assert (speech.folder / name).read_bytes() == b"mp3!"
    assert Speech(speech.folder).file_for("How many?", "en-GB") == name
    (request,) = requests_mock.request_history
    assert request.verify
    assert request.timeout == module.TIMEOUT
    assert "How many?" in unquote(request.text)


@pytest.mark.parametrize(("language", "voice"), [("es-MX", "es"), ("he-IL", "iw"), ("zh-TW", "zh-TW")])
def test_a_language_tag_picks_the_voice(speech, requests_mock, language, voice):
    assert made(speech, "OK", language) != made(speech, "OK", "en-US")
    assert f'\\"{voice}\\"' in unquote(requests_mock.request_history[0].text)


@pytest.mark.parametrize(("text", "language"), [("Hi", "so-SO"), ("...", "en-US"), ("la " * 400, "en-US")])
def test_what_gtts_cannot_say_is_never_sent(speech, requests_mock, text, language):
    assert (made(speech, text, language), requests_mock.call_count) == (None, 0)


def test_a_long_text_is_kept_whole_or_not_at_all(speech, requests_mock, now):
    text = "word " * 15 + "end. " + "more " * 15
    pieces = [{"text": reply(b"one")}, {"status_code": 500}, {"text": reply(b"one")}, {"text": reply(b"two")}]
    requests_mock.post(ENDPOINT, pieces)
    assert made(speech, text) is None
    now[0] += FIRST_PAUSE
    assert (speech.folder / made(speech, text)).read_bytes() == b"onetwo"
    assert len(list(speech.folder.iterdir())) == 1


@pytest.mark.parametrize(
    ("failure", "pause"),
    [
        ({"status_code": 429}, LONGEST_PAUSE),
        ({"status_code": 503}, FIRST_PAUSE),
        ({"text": '[["wrb.fr","jQ1olc",null]]'}, FIRST_PAUSE),
        ({"exc": requests.ReadTimeout}, FIRST_PAUSE),
        ({"exc": requests.exceptions.SSLError}, FIRST_PAUSE),
    ],
)
def test_a_failure_means_say_and_a_pause(speech, requests_mock, now, failure, pause):
    requests_mock.post(ENDPOINT, [failure, {"text": reply(b"mp3!")}])
    for text in ["One", "Two"]:
        speech.file_for(text, "en-US")
    speech.wait()
    now[0] += pause - 1
    assert (made(speech, "One"), requests_mock.call_count) == (None, 1)
    now[0] += 1
    assert made(speech, "One")


def test_a_folder_that_cannot_be_made_means_say(speech):
    speech.folder.write_text("a file is in the way")
    assert made(speech, "Hello") is None


def test_a_stalled_request_blocks_nobody_and_the_queue_is_bounded(speech, requests_mock, monkeypatch):
    monkeypatch.setattr(module, "MOST_WAITING", 3)
    go_on = threading.Event()
    requests_mock.post(ENDPOINT, text=lambda request, context: go_on.wait(30) and reply(b"mp3!"))
    for text in [f"Prompt {number // 2}" for number in range(20)]:
        speech.file_for(text, "en-US")
    go_on.set()
    speech.wait()
    assert requests_mock.call_count == 3


def test_the_longest_unused_file_makes_room(speech, monkeypatch):
    monkeypatch.setattr(module, "MOST_FILES", 2)
    used, unused = made(speech, "Used"), made(speech, "Unused")
    for age, name in enumerate([used, unused]):
        os.utime(speech.folder / name, (age, age))
    speech.file_for("Used", "en-US")
    new = made(speech, "New")
    assert {path.name for path in speech.folder.iterdir()} == {used, new}


def test_only_finished_audio_is_served(speech):
    app = Flask(__name__)
    app.register_blueprint(speech_blueprint(speech))
    name = made(speech, "Hello")
    (speech.folder / "notes.txt").write_text("private")
    with app.test_client().get(f"/audio/{name}") as response:
        assert (response.data, response.content_type) == (b"mp3!", "audio/mpeg")
    for other in ("notes.txt", "0" * 32 + ".mp3"):
        assert app.test_client().get(f"/audio/{other}").status_code == 404
