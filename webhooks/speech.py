"""Prompts as gTTS audio for `<Play>`: made in the background, kept on disk, and never waited for.

The text goes to Google Translate, so it must hold nothing that a respondent said.
"""

import base64
import hashlib
import json
import logging
import math
import os
import re
import time
import uuid
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from threading import Lock, Thread

import requests
from flask import Blueprint, Response, abort, send_file, send_from_directory
from gtts import gTTS
from gtts.lang import tts_langs

from voiceform.store.database import StoreError
from voiceform.store.recordings import SharedAudio

log = logging.getLogger(__name__)

ENDPOINT = "https://translate.google.com/_/TranslateWebserverUi/data/batchexecute"
TIMEOUT = 10.0  # seconds, for each piece of a text
LONGEST_TEXT = 1000
MOST_WAITING = 500
MOST_FILES = 2000
FIRST_PAUSE = 30.0  # seconds after a failure, doubling with each one in a row
LONGEST_PAUSE = 1800.0  # and at once after a 429, as Google then blocks the address for a while

_SHARE_AGAIN = 3600.0  # seconds, so that what is in use is the last to be pruned
_NAME = re.compile(r"[0-9a-f]{32}\.mp3")
_VOICES = {code: code for code in tts_langs()} | {"he": "iw", "nb": "no", "fil": "tl"}


class Speech:
    def __init__(
        self, folder: Path, clock: Callable[[], float] = time.monotonic, shared: SharedAudio | None = None
    ) -> None:
        """With several machines, a file is named only once it is `shared`, and the folder is a cache."""
        self.folder, self.shared = folder.absolute(), shared
        self._shared_at: dict[str, float] = {}
        self._clock = clock
        self._waiting: dict[str, tuple[str, str]] = {}  # by file name, oldest first: the text and the voice
        self._worker: Thread | None = None  # only while something is waiting
        self._pause = 0.0
        self._paused_until = clock()
        self._lock = Lock()

    def file_for(self, text: str, language: str) -> str | None:
        """The name of the text's audio file. None means `<Say>` for now, and perhaps a file next time."""
        voice = _VOICES.get(language) or _VOICES.get(language.partition("-")[0])
        if not voice or len(text) > LONGEST_TEXT or not any(map(str.isalnum, text)):
            return None
        name = hashlib.sha256(f"{voice} {text}".encode(errors="replace")).hexdigest()[:32] + ".mp3"
        try:
            os.utime(self.folder / name)  # files in use are the last to be pruned
        except OSError:
            self._queue(name, text, voice)
            return None
        if self.shared and self._clock() > self._shared_at.get(name, -math.inf) + _SHARE_AGAIN:
            self._queue(name, text, voice)
        return name if not self.shared or name in self._shared_at else None

    def wait(self, timeout: float | None = None) -> None:
        """Block until nothing is left to make."""
        if worker := self._worker:
            worker.join(timeout)

    def _queue(self, name: str, text: str, voice: str) -> None:
        with self._lock:
            if self._clock() < self._paused_until or len(self._waiting) >= MOST_WAITING:
                return
            self._waiting[name] = (text, voice)
            if self._worker is None:
                worker = Thread(target=self._work, name="speech", daemon=True)
                worker.start()
                self._worker = worker

    def _work(self) -> None:
        while True:
            with self._lock:
                if self._clock() < self._paused_until or not self._waiting:
                    self._waiting.clear()  # what is still wanted after a pause will be asked for again
                    self._worker = None
                    return
                name, (text, voice) = next(iter(self._waiting.items()))
            try:
                self._make(name, text, voice)
                self._pause = 0.0
            except StoreError as error:
                log.warning("a recording was not shared: %s", error)
            except Exception as error:  # whatever it is, `<Say>` still works
                self._back_off(error)
            with self._lock:
                del self._waiting[name]

    def _make(self, name: str, text: str, voice: str) -> None:
        path = self.folder / name
        if not path.exists():
            self._keep(name, (self.shared and self.shared.get(name)) or _synthesise(text, voice))
        if self.shared:
            self.shared.put(name, path.read_bytes())
            self._shared_at[name] = self._clock()

    def _back_off(self, error: Exception) -> None:
        response = error.response if isinstance(error, requests.HTTPError) else None
        blocked = response is not None and response.status_code == 429
        self._pause = LONGEST_PAUSE if blocked else min(2 * self._pause or FIRST_PAUSE, LONGEST_PAUSE)
        self._paused_until = self._clock() + self._pause
        log.warning("gTTS failed (%s). New prompts use <Say> for %.0f s.", error, self._pause)

    def _keep(self, name: str, audio: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{uuid.uuid4().hex}.part"
        try:
            partial.write_bytes(audio)
            partial.replace(self.folder / name)
        finally:
            partial.unlink(missing_ok=True)
        ours = [path for path in self.folder.iterdir() if _NAME.fullmatch(path.name)]
        for stale in sorted(ours, key=lambda path: path.stat().st_mtime)[:-MOST_FILES]:
            stale.unlink(missing_ok=True)
            self._shared_at.pop(stale.name, None)


def _synthesise(text: str, voice: str) -> bytes:
    """gTTS would post these bodies with no timeout and no certificate check, so we post them ourselves."""
    audio = b""
    for body in gTTS(text, lang=voice, lang_check=False).get_bodies():
        response = requests.post(ENDPOINT, data=body, headers=gTTS.GOOGLE_TTS_HEADERS, timeout=TIMEOUT)
        response.raise_for_status()
        audio += _audio_in(response.text)
    return audio


def _audio_in(reply: str) -> bytes:
    """One line is JSON, holding more JSON, holding base64. A 200 may come without it."""
    lines = (line for line in reply.splitlines() if gTTS.GOOGLE_TTS_RPC in line)
    payload = next((json.loads(line)[0][2] for line in lines), None)
    audio = base64.b64decode(json.loads(payload)[0]) if payload else b""
    if not audio:
        raise ValueError("the reply held no audio")
    return audio


def speech_blueprint(speech: Speech) -> Blueprint:
    """Twilio fetches audio without a call's parameters, and the files hold only the form's own words."""
    blueprint = Blueprint("speech", __name__)

    @blueprint.get("/audio/<name>")
    def audio(name: str) -> Response:
        if not _NAME.fullmatch(name):
            abort(404)
        if speech.shared and not (speech.folder / name).exists() and (audio := speech.shared.get(name)):
            return send_file(BytesIO(audio), mimetype="audio/mpeg", etag=name, max_age=86_400)
        return send_from_directory(speech.folder, name, mimetype="audio/mpeg", etag=name, max_age=86_400)

    return blueprint
