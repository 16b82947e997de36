import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from console.cli import cli

GUESTS = {"name": "guests", "type": "integer"}
ROOT = Path(__file__).parents[2]


def line(text, *fields, **more):
    return json.dumps({"text": text, "fields": fields or [GUESTS], **more}, ensure_ascii=False) + "\n"


def understand(lines):
    return CliRunner().invoke(cli, ["understand"], input=lines)


def test_one_line_out_for_each_line_in():
    seat = {"name": "seat", "Type": "Choice", "options": ["店内", "テラス"]}
    result = understand(
        "\ufeff"
        + line("four tomorrow", GUESTS, {"name": "day", "type": "date"}, now="2027-03-01T23:30")
        + "\r\n"
        + line("テラスで", seat, locale="ja-JP")
        + line("say that again")
    )
    assert result.stdout_bytes.decode().splitlines() == [
        '{"values": {"guests": 4, "day": "2027-03-02"}, "sure": true, "command": null, "fact": null}',
        '{"values": {"seat": "テラス"}, "sure": true, "command": null, "fact": null}',
        '{"values": {}, "sure": true, "command": "repeat", "fact": null}',
    ]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b"four", "not a JSON object"),
        (b"[" * 100_000, "not a JSON object"),
        (b'{"text": "\xff"}', "not UTF-8"),
        (b'{"text": "four"}', '"fields" is missing'),
        (line("four", {"name": "a", "type": "int"}).encode(), 'Field 1 needs a "type"'),
        (line("four", GUESTS | {"mn": 1}).encode(), 'Did you mean "min"?'),
        (line("four", now="soon").encode(), "now: "),
        (line("four", locale="xx-XX").encode(), "no locale for xx-XX"),
    ],
    ids=range(8),
)
def test_a_bad_line_is_named(bad, message):
    result = understand(line("four").encode() + bad)
    assert result.exit_code == 1
    assert len(result.stdout.splitlines()) == 1
    assert result.stderr.startswith("Error: Line 2: ")
    assert message in result.stderr


def test_an_owners_language_needs_data_alone(tmp_path):
    (tmp_path / "forms").mkdir()
    (tmp_path / "forms" / "nl-BE.locale.yaml").write_text(
        "talk: {not: [niet], correction: [pardon]}\ncommands: {repeat: {anywhere: ['zeg ... opnieuw']}}"
    )
    seat = {"name": "seat", "type": "choice", "options": ["Binnen", "Buiten"]}
    texts = ("niet binnen", "buiten, pardon, binnen", "zeg dat eens opnieuw")
    result = understand("".join(line(text, seat, locale="nl-BE") for text in texts))
    readings = [json.loads(each) for each in result.stdout.splitlines()]
    assert [each["command"] or each["values"]["seat"] for each in readings] == ["Buiten", "Binnen", "repeat"]


def test_each_reading_is_written_as_utf8_before_the_next_line_is_read():
    program = [sys.executable, "-c", "from console.cli import cli; cli(['understand'])"]
    environment = {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as running:
        running.stdin.write(line("café", {"name": "a", "type": "text"}).encode())
        running.stdin.flush()
        assert json.loads(running.stdout.readline())["values"] == {"a": "café"}
