from console.data.transcript import transcript
from tests.support.service import PIN
from voiceform.store import submissions


def test_a_session_is_found_by_id_callsid_reference_or_last(service):
    caller = service.call()
    (session,) = service.export()
    reference = session["reference"]
    keys = [[session["id"]], [caller.phone.call_sid], [reference], [reference[:3], reference[3:]], ["last"]]

    (shown,) = {service.run("log", *key).stdout for key in keys}
    assert "How many rooms?" in shown and "pressed 1" in shown and "under the sink" in shown
    assert session["id"] in service.run("log").stdout
    assert "There is no session" in service.run("log", "nothing").stderr


def test_a_reference_that_two_sessions_share_shows_neither(service):
    service.call()
    service.call()
    with service.runtime.database.write() as db:
        db.execute("UPDATE sessions SET reference = '123456'")
    shown = service.run("log", "123456").stdout
    assert all(each["id"] in shown for each in service.export()) and "sink" not in shown
    refused = service.run("fixture", "123", "456")
    assert refused.stdout == "" and all(each["id"] in refused.stderr for each in service.export())


def test_a_fixture_is_found_by_the_reference_as_printed(service):
    service.call()
    reference = service.export()[0]["reference"]
    assert "under the sink" in service.run("fixture", reference[:3], reference[3:]).stdout


def test_the_transcript_crosses_channels_and_outlives_the_session(service):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    caller.hang_up()
    caller.text("hello")
    caller.text("no")
    service.wait(days=2)

    with service.runtime.database.read() as db:
        lines = transcript(db, submissions.get(db, caller.phone.call_sid))
    assert [(line.channel, line.text) for line in lines if line.kind != "prompt"] == [
        *(("voice", text) for text in ("call connected", "four", "call ended")),
        *(("sms", text) for text in ("texting began", "hello", "no")),
    ]


def test_a_sensitive_value_is_masked_when_said_or_read_back(service):
    caller = service.caller()
    caller.dial()
    caller.say("four")
    caller.say("no")
    assert "7" in caller.say(" ".join(PIN)).text

    shown = service.run("log", "last").stdout
    assert shown.count("•••") == 3
    assert PIN not in "".join(filter(str.isalnum, shown.split("\n", 2)[2]))


def test_words_cannot_drive_the_terminal(service):
    service.call(where="[red]sink[/red] \u202e")
    shown = service.run("log", "last").stdout
    assert "[red]sink[/red]" in shown and "\u202e" not in shown
