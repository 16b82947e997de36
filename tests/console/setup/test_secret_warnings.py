from contextlib import nullcontext
from pathlib import Path

import pytest

from console.setup.secret_warnings import secret_warnings
from tests.support.service import voiceform
from voiceform.settings import Settings


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("VOICEFORM_ADMIN_PASSWORD=table #9 by the window", 'its length is 5. In .env, a space and "#"'),
        ("VOICEFORM_API_KEY=table", "short enough to guess"),
        ("VOICEFORM_ADMIN_PASSWORD=the corner table #9", "may have lost its end"),
        ("export voiceform_smtp_url = smtp://me:table #9@mail.example", "may have lost its end"),
        ("VOICEFORM_ADMIN_PASSWORD= #9 table by the window", "may have lost its end"),
        ("VOICEFORM_ADMIN_PASSWORD='the corner table ${nine}'", "has lost a part"),
        ("VOICEFORM_ADMIN_PASSWORD='table #9 by the window'", None),
        ("VOICEFORM_ADMIN_PASSWORD=table#9 by the window   # see ticket #4", None),
        ("SHARED=the corner table\r\nVOICEFORM_ADMIN_PASSWORD=${SHARED}", None),
    ],
)
def test_a_secret_that_is_short_or_cut_is_named_and_never_shown(line, warning):
    Path(".env").write_text(f"{line}\r\n", "utf-8-sig")
    said = " ".join(secret_warnings(Settings.load()))
    assert warning in said if warning else not said
    assert "table" not in said


def test_doctor_and_serve_warn_of_a_short_password(monkeypatch):
    Path(".env").write_text("VOICEFORM_ADMIN_PASSWORD=table #9 by the window")
    monkeypatch.setattr("console.commands.serve.listen", lambda *_: nullcontext())
    monkeypatch.setattr("console.commands.serve.serve", lambda *_: None)
    monkeypatch.setattr("voiceform.logs.configure", lambda: None)
    for command in ("doctor", "serve"):
        assert "VOICEFORM_ADMIN_PASSWORD is short" in voiceform(command).stdout
