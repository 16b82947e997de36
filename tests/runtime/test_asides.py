"""What the owner finds after a respondent asks, cancels or opts out."""

from tests.dialogue.conversation import BOOKING, TO_THE_SUMMARY

OWNER = "+12025550177"
NOTIFYING = f"notify: {{text: '{OWNER}'}}" + BOOKING


def to_the_owner(service):
    return [message["Body"] for message in service.twilio.messages if message["To"] == OWNER]


def test_stop_shows_in_the_export_and_the_transcript_and_start_goes_on(service):
    caller = service.text("hi", "four", "STOP")
    assert service.export() == []
    (line,) = service.export("--partial")
    assert (line["status"], line["outcome"]) == ("ended", "opted_out")
    assert "opted out" in service.run("log", "last").stdout

    service.texts()
    caller.text("START")
    assert service.texts()[-1].endswith("Which day?")
    assert [each["outcome"] for each in service.export("--partial")] == [None]


def test_a_spoken_opt_out_stops_texts(service):
    caller = service.caller()
    caller.dial()
    assert caller.say("take me off your list").ended
    caller.text("hello?")
    assert service.texts() == []


def test_an_opt_out_in_words_gets_no_reply_and_leaves_nothing_undelivered(service):
    service.text("hi", "please stop messaging me, thank you")
    assert len(service.texts()) == 1
    assert service.column("SELECT outcome FROM sessions") == ["opted_out"]
    assert service.column("SELECT status FROM outbox") == ["sent"]


def test_a_wish_to_cancel_reaches_the_owner_and_books_nothing(start):
    service = start(NOTIFYING)
    service.text("I need to cancel my reservation for tonight", "yes")
    (notice,) = to_the_owner(service)
    assert "Asks to cancel" in notice and "my reservation for tonight" in notice
    (line,) = service.export("--partial")
    assert (line["outcome"], line["answers"]) == ("cancelled", {})


def test_a_second_alarm_notifies_again_with_its_own_words(start):
    service = start(NOTIFYING)
    service.text("hi", "there's a gas smell", "now I really smell gas")
    first, second = to_the_owner(service)
    assert "a gas smell" in first and "really smell gas" in second


def test_a_question_with_no_answer_is_exported(service):
    service.text("hi", "do you allow dogs?", *TO_THE_SUMMARY)
    assert [(each["outcome"], each["remarks"]) for each in service.export()] == [
        ("completed", ["do you allow dogs?"])
    ]
    assert "do you allow dogs?" in service.run("export", "booking", "--format", "csv").stdout


def test_a_reply_after_submission_is_in_the_respondents_language(start):
    service = start("title: T\nlanguages: [en-US, es-ES]\nsummary: false\nfields: [{name: n, type: integer}]")
    caller = service.text("hi", "2", "4")
    service.texts()
    caller.text("quiero otra mesa")
    assert "Ya recibimos" in service.texts()[0]


def test_a_lone_pound_key_is_not_silence(service):
    caller = service.caller()
    caller.dial()
    caller.press("4#")
    assert caller.press("#").text == "Which day?"
