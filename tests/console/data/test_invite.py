from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from console.data.contacts import read_people
from tests.support.service import FORM, PIN, voiceform
from voiceform.errors import VoiceformError
from voiceform.forms import parse_form
from voiceform.runtime import list_invitations as invitations
from voiceform.runtime.quiet_hours import quiet_until
from voiceform.runtime.tasks import Tasks
from webhooks.simulator import OUR_NUMBER, THEIR_NUMBER

IN_TWO_LANGUAGES = FORM + "languages: [en-US, ja-JP]"
BOB, IN_CALIFORNIA = "+12025550111", "+14155550122"


def invite(service, *rows, options=(), heading="phone"):
    Path("people.csv").write_text("\n".join([heading, *rows]))
    return service.run("invite", "visit", "people.csv", "--per-minute", "60000", *options)


def interrupt(*_):
    raise KeyboardInterrupt


def texted(twilio):
    return [text["To"] for text in twilio.messages]


def read(content, column=None):
    Path("people.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_people(Path("people.csv"), parse_form(IN_TWO_LANGUAGES, "visit"), "US", column)


def test_an_invitation_is_the_first_question_and_a_reply_answers_it(service, twilio):
    result = invite(service, THEIR_NUMBER)

    (text,) = twilio.messages
    assert (result.exit_code, result.stdout) == (0, "1 invited.\n")
    assert text["From"] == OUR_NUMBER
    assert all(words in text["Body"] for words in ("Boiler visit", "STOP", "How many rooms?"))
    assert len(service.messages("invitation")) == 1
    service.text("4", "no", PIN)
    assert service.export()[0]["answers"]["rooms"] == 4


def test_a_reply_days_later_still_counts_and_weeks_later_starts_afresh(service, twilio):
    invite(service, THEIR_NUMBER, BOB)
    service.wait(days=5)
    service.text("4")
    assert twilio.messages[-1]["Body"].startswith("Is it leaking?")
    service.wait(days=15)
    service.text("hello?", number=BOB)
    assert "How many rooms?" in twilio.messages[-1]["Body"]


def test_nobody_is_invited_twice_unless_the_form_recurs(service, twilio):
    service.call(number=IN_CALIFORNIA)
    rows = (THEIR_NUMBER, "(202) 555-0143", BOB, IN_CALIFORNIA)
    assert "row 3: the same number as row 2" in invite(service, *rows).stdout
    service.wait(days=20)
    assert "0 invited, 4 skipped" in invite(service, *rows).stdout
    assert texted(twilio) == [THEIR_NUMBER, BOB]
    assert "3 invited" in invite(service, *rows, options=["--again-after", "14"]).stdout
    assert "0 invited" in invite(service, *rows, options=["--again-after", "14"]).stdout


@pytest.mark.parametrize("minutes", [1, 60])
def test_a_run_that_was_cut_short_goes_on_with_one_text_each(service, twilio, monkeypatch, minutes):
    with monkeypatch.context() as patch:
        patch.setattr(Tasks, "_wake", interrupt)  # between the commit and the request
        assert invite(service, THEIR_NUMBER, BOB).exit_code == 1
    service.now += timedelta(minutes=minutes)
    invite(service, THEIR_NUMBER, BOB)
    assert texted(twilio) == [THEIR_NUMBER, BOB]


def test_an_invitation_left_in_the_outbox_does_not_go_out_at_night(service, twilio, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Tasks, "_wake", interrupt)
        invite(service, THEIR_NUMBER)
    service.wait(hours=12)
    assert twilio.messages == [] and service.messages("invitation")[0].status == "blocked"


def test_a_refused_text_is_tried_on_the_next_run_but_one_that_may_have_gone_is_not(service, twilio):
    twilio.fail(20500)  # the look at the number's settings
    twilio.fail(21608)
    twilio.bad_gateway()
    result = invite(service, THEIR_NUMBER, BOB)
    assert result.exit_code == 1 and "is a trial" in result.stdout and "may have gone" in result.stdout
    invite(service, THEIR_NUMBER, BOB)
    assert texted(twilio) == [BOB, THEIR_NUMBER]


def test_a_run_stops_when_nothing_gets_through(service, twilio, monkeypatch):
    monkeypatch.setattr(invitations, "_MAX_ATTEMPTS", 1)
    monkeypatch.setattr(invitations, "_POLL_SECONDS", 0)
    twilio.fail(20429, times=20)
    result = invite(service, *(f"+1202555011{digit}" for digit in range(9)))
    assert "5 failed" in result.stdout and "Stopped after 5 failures" in result.stderr


def test_texts_are_paced(service, monkeypatch):
    pauses = []
    monkeypatch.setattr("console.data.invite.time.sleep", pauses.append)
    invite(service, THEIR_NUMBER, BOB, options=["--per-minute", "1"])
    assert pauses[0] == 0 and 30 < pauses[-1] <= 60


def test_the_texting_rules_hold(service, twilio):
    service.text("STOP")
    service.text("hi", "4", number=IN_CALIFORNIA)
    twilio.messages.clear()
    twilio.opted_out.add(BOB)

    result = invite(service, THEIR_NUMBER, BOB, IN_CALIFORNIA, "+447400123456", "+19005550100")
    assert twilio.messages == []
    assert result.stdout.count("has opted out") == 2
    assert all(why in result.stdout for why in ("middle of a form", "SMS_COUNTRIES", "not a mobile"))


def test_quiet_hours_are_the_recipients(service, twilio):
    service.now = service.now.replace(hour=14)  # morning in Washington, but not yet in California
    result = invite(service, THEIR_NUMBER, IN_CALIFORNIA)
    assert result.exit_code == 0 and "1 left for later. Run this again from" in result.stdout
    service.wait(hours=2)
    invite(service, THEIR_NUMBER, IN_CALIFORNIA)
    assert texted(twilio) == [THEIR_NUMBER, IN_CALIFORNIA]


@pytest.mark.parametrize(
    ("number", "now", "until"),
    [
        ("+819012345678", "11:59", None),
        ("+819012345678", "12:00", "23:00"),
        ("+15555550100", "07:07", "08:00"),  # tells nothing, so the form's zone decides
        ("+18005550100", "20:59", None),  # could be anywhere from Guam to Newfoundland
        ("+34612345678", "07:30", "08:00"),  # may be in the Canaries
    ],
)
def test_quiet_hours_end(number, now, until):
    def at(clock):
        return clock and datetime.fromisoformat(f"2027-01-15T{clock}").replace(tzinfo=UTC)

    assert quiet_until(number, at(now), "UTC") == at(until)


def test_a_language_column_skips_the_language_menu(start, twilio):
    service = start(IN_TWO_LANGUAGES)
    result = invite(
        service, f"{THEIR_NUMBER},Japanese", f"{BOB},", f"{IN_CALIFORNIA},de", heading="phone,language"
    )
    in_japanese, unknown = (text["Body"] for text in twilio.messages)
    assert "配信停止" in in_japanese and "How many rooms?" in in_japanese and "1) English" in unknown
    assert 'row 4: "de" is not one of the form\'s languages' in result.stdout


def test_a_dry_run_sends_and_stores_nothing(service, twilio):
    result = invite(service, THEIR_NUMBER, "soon", options=["--dry-run"])
    assert "1 would be invited, 1 refused" in result.stdout and result.exit_code == 1
    assert {method for method, *_ in twilio.requests} == {"GET"}
    assert service.export("--partial") == []


def test_invite_refuses_when_replies_would_reach_another_form(service, twilio):
    twilio.add_number(OUR_NUMBER, sms_url="https://forms.example/sms/other")
    for options in ([], ["--dry-run"]):
        result = invite(service, BOB, options=options)
        assert (result.exit_code, "voiceform connect visit" in result.stderr, texted(twilio)) == (1, True, [])
    assert "voiceform connect visit" in invite(service, BOB, options=["--force"]).stdout
    assert texted(twilio) == [BOB]
    assert "needs a Twilio account" in voiceform("invite", "visit", "people.csv").stderr


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffName,Phone Number\r\nZoë,+1 (202) 555-0143\r\n,\r\n",
        "sep=;\nName;Téléphone\nZoë, Jr.;12025550143".encode("cp1252"),
        "Téléphone\n2025550143".encode("cp1252"),
        "電話\n2025550143".encode("cp932"),
        "Имя,phone\nЃорги,2025550143".encode("cp1251"),
        "2025550143".encode("utf-16-le"),
        "phone\n2025550143".encode("utf-16-be"),
        "name\tmobile\nZoë\t202.555.0143".encode("utf-16"),
        "氏名,電話番号\n山田,＋１２０２５５５０１４３".encode("cp932"),
        "Phone list,,\n\nname,home phone,cell\nZoë,2025550111,2025550143.0",
        'phone\n"=""+12025550143"""\n',
        "phone\r'+12025550143\r",
        "Zoë,2025550143",
        'name,from_number\n"two\nlines",\t+12025550143',
    ],
)
def test_a_list_is_read_as_spreadsheets_save_it(content):
    people = read(content)
    assert [person.number for person in people.usable] == [THEIR_NUMBER] and not people.unusable


def test_each_row_that_cannot_be_used_is_named():
    people = read(
        "name,phone\nA,\n\nB,1.2026E+10\nC,555-0143\nD,202 555 0143 x12\nE,819012345678\nF,2025550111"
    )
    assert [person.row for person in people.usable] == [8]
    assert list(people.unusable) == [2, 4, 5, 6, 7] and "rounded" in people.unusable[4]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("", "does not have a column of phone numbers"),
        ("name,phone\n", "has nobody"),
        ("name,account\nA,2025550143", "does not have a column of phone numbers"),
        ("home phone,work phone\n2025550143,2025550111", "more than one column"),
        ('name,phone\n"A,2025550143\nB,2025550111', "row 2 has a quote that is never closed"),
        (b'name,phone\n"Zo\xeb,2025550143\nB,20255501111', "row 2 has a quote that is never closed"),
        (b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_a_list_that_is_unclear_is_refused(content, why):
    with pytest.raises(VoiceformError, match=why):
        read(content)


def test_the_column_can_be_named():
    assert read("home phone,work phone\n2025550143,2025550111", "Work Phone").usable[0].number == BOB
