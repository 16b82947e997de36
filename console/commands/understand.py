"""`voiceform understand`: JSON lines in, one reading out for each."""

import json
import sys

import click

from voiceform.errors import VoiceformError
from voiceform.forms import FormFolder
from voiceform.settings import Settings
from voiceform.understand.cases import read_case


@click.command("understand")
def command() -> None:
    """Show how the rules read answers.

    Each line of standard input is a JSON object, whose first field is the one asked:

    \b
      {"text": "four, no, five", "fields": [{"name": "guests", "type": "integer"}]}

    Each line of output is its reading:

    \b
      {"values": {"guests": 5}, "sure": true, "command": null, "fact": null}

    Fields, and any "facts", are written as in a form file. Add "locale": "ja-JP" for another language, and
    "now": "2027-03-01T09:00" to pin the meaning of "tomorrow".
    """
    FormFolder(Settings.load().forms, may_be_missing=True)  # makes the owner's locale files known
    for number, line in enumerate(sys.stdin.buffer, start=1):
        if not line.strip():
            continue
        try:
            reading = read_case(line)
        except VoiceformError as error:
            raise VoiceformError(f"Line {number}: {error}") from None
        shown = {
            "values": reading.values,
            "sure": reading.sure,
            "command": reading.command,
            "fact": reading.fact,
        }
        # Half of a surrogate pair cannot be UTF-8; this writes it as the JSON escape that it came in as.
        sys.stdout.buffer.write(
            json.dumps(shown, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        )
        sys.stdout.buffer.flush()
