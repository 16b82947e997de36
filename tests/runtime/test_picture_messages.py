"""Picture messages, in a text thread and around a call."""

import pytest

from tests.support.pictures import JPEG, PNG
from tests.support.reminders import reminders
from tests.support.service import form_of
from voiceform.settings import MAX_PHOTO_BYTES
from webhooks.simulator import HIDDEN, THEIR_NUMBER

OWNER = "+12025550199"
ROOM = "{name: room, type: choice, options: [kitchen, garden], question: 'Where is it?'}"
PICTURE = (
    "{name: picture, type: photo, max: 3, question: 'Can you show the {room}?', ask_if: room == 'kitchen'}"
)
NOTES = "{name: notes, type: text, question: 'Anything else?'}"
COUNT = "{name: leaks, type: integer, question: 'How many leaks?'}"
FORM = form_of(ROOM, PICTURE, NOTES)
CALL = form_of(ROOM, PICTURE, COUNT, extra=f"notify: {{text: ['{OWNER}']}}")


def send(service, *photos, caption="", **phone):
    service.texts()
    service.caller(**phone).text(caption, photos=photos)
    return "\n".join(service.texts())


def held(service, name="picture"):
    """The bytes that the only session's answer stands for."""
    (line,) = service.export("--partial")
    ids = line["answers"].get(name, [])
    return [service.column(f"SELECT content FROM photos WHERE id = '{each}'")[0] for each in ids]


def call_up_to_the_photo(service, **phone):
    caller = service.caller(**phone)
    caller.dial()
    return caller, caller.say("kitchen").text


def test_a_first_message_may_be_a_picture_whose_caption_makes_it_wanted(start):
    service = start(FORM)
    reply = send(service, PNG, caption="kitchen")
    assert "I have the photo" in reply and reply.endswith("Anything else?")
    assert held(service) == [PNG]


def test_successive_pictures_add_up_and_a_caption_is_not_the_next_answer(start):
    service = start(FORM)
    service.text("hi", "kitchen")
    send(service, PNG, caption="from above")
    assert send(service, JPEG, caption="and from the side").endswith("Anything else?")
    assert "can't take any more" in send(service, PNG, JPEG)
    assert "can't take any more" in send(service, JPEG)
    assert (held(service), service.count("photos")) == ([PNG, JPEG, PNG], 3)
    (line,) = service.export("--partial")
    assert "notes" not in line["answers"]
    assert line["remarks"][:2] == ["from above", "and from the side"]


def test_a_picture_that_comes_early_is_kept_and_its_caption_answers_the_question(start):
    service = start(form_of(COUNT, "{name: picture, type: photo}", NOTES))
    service.text("hi")
    assert send(service, PNG, caption="two").endswith("Anything else?")
    assert (held(service), service.answers()["leaks"]) == ([PNG], "2")


def test_going_back_to_the_question_replaces_the_photos(start):
    service = start(FORM)
    service.text("hi", "kitchen")
    send(service, PNG)
    service.text("back")
    send(service, JPEG)
    assert (held(service), service.count("photos")) == ([JPEG], 1)


def test_a_picture_that_is_too_large_leaves_the_question_open(start):
    service = start(FORM)
    service.text("hi", "kitchen")
    reply = send(service, PNG.ljust(MAX_PHOTO_BYTES + 1))
    assert "too large" in reply and "Can you show the kitchen?" in reply
    send(service, PNG)
    assert held(service) == [PNG]


def test_a_day_that_is_full_is_owned_up_to(start):
    service = start(FORM, photo_mb_per_day=1)
    reply = send(service, *[PNG.ljust(600_000)] * 2, caption="kitchen")
    assert "I have the photo." in reply and "no room" in reply


def test_a_picture_cannot_pass_a_check(start):
    known = "known: [{name: born, type: date}]"
    service = start(
        form_of("{name: dob, type: date, verify: born}", "{name: picture, type: photo}", extra=known)
    )
    assert "can't take a picture" in send(service, PNG)
    assert service.count("photos") == 0


def test_a_picture_that_names_no_form_is_not_dropped_in_silence(start):
    service = start(forms={"one": FORM, "two": FORM})
    reply = send(service, PNG, form=None)
    assert "wasn't kept" in reply and "ONE, TWO" in reply


def test_a_call_asks_by_text_and_a_picture_does_not_disturb_it(start):
    service = start(CALL.replace("summary: false", ""))
    caller, heard = call_up_to_the_photo(service)
    assert "I'll text you" in heard and "How many leaks?" in heard
    (request,) = service.texts()
    assert "Can you show the kitchen?" in request and "STOP" in request
    caller.say("two")
    assert send(service, PNG) == "Thanks, I have the photo."
    assert caller.say("yes").ended
    assert held(service) == [PNG]


def test_a_picture_after_the_call_joins_the_submission_and_the_owner_is_told(start, twilio):
    service = start(CALL)
    assert call_up_to_the_photo(service)[0].say("two").ended
    service.wait(days=3)
    send(service, PNG, caption="under the sink")
    send(service, JPEG)
    assert held(service) == [PNG, JPEG]
    told = [each["Body"] for each in twilio.messages if each["To"] == OWNER]
    assert ["a photo was added" in each for each in told] == [False, True, True]
    assert "under the sink" in told[1]


def test_a_picture_after_a_dropped_call_goes_on_with_the_form(start):
    service = start(CALL)
    call_up_to_the_photo(service)[0].hang_up()
    assert "How many leaks?" in send(service, PNG)
    service.text("2")
    assert (len(service.submissions("booking")), held(service)) == (1, [PNG])


def test_the_reply_may_come_to_a_number_that_serves_another_form(start):
    service = start(forms={"repair": CALL, "other": FORM})
    call_up_to_the_photo(service)[0].say("two")
    send(service, PNG, form="other")
    assert (held(service), service.count("sessions")) == ([PNG], 1)


def test_two_photos_are_asked_for_one_after_the_other(start):
    front, back = (f"{{name: {each}, type: photo, question: 'The {each}?'}}" for each in ("front", "back"))
    service = start(form_of(COUNT, front, back))
    caller = service.caller()
    caller.dial()
    caller.say("two")
    (request,) = service.texts()
    assert "The front?" in request
    assert "The back?" in send(service, PNG)
    send(service, JPEG)
    assert (held(service, "front"), held(service, "back")) == ([PNG], [JPEG])


def test_a_caller_who_cannot_be_texted_is_promised_no_text(start):
    service = start(CALL)
    assert "can't text" in call_up_to_the_photo(service, number=HIDDEN)[1]
    assert service.texts() == []


def test_requests_count_against_the_cap_on_links(start):
    service = start(CALL, links_per_number=1)
    call_up_to_the_photo(service)[0].say("two")
    assert "can't text" in call_up_to_the_photo(service)[1]


@pytest.mark.parametrize(("caption", "sessions"), [("", 1), ("thanks!", 1), ("three leaks", 2)])
def test_after_a_form_that_takes_no_photos_only_words_start_another(start, caption, sessions):
    service = start(form_of(COUNT, NOTES))
    service.text("hi", "2", "It drips")
    assert "can't take a picture" in send(service, PNG, caption=caption)
    assert service.count("sessions") == sessions


def test_a_picture_long_after_the_form_starts_another(start):
    service = start(form_of("{name: picture, type: photo}", COUNT))
    send(service, PNG)
    service.text("2")
    service.wait(days=2)
    assert "How many leaks?" in send(service, JPEG)
    assert (service.count("sessions"), service.count("photos")) == (2, 2)


def test_a_trial_sends_a_file_with_no_twilio_account(start, tmp_path):
    (tmp_path / "leak.png").write_bytes(PNG)
    caller = start(FORM, twilio=None).caller(trial=True)
    assert "I have the photo" in caller.text("kitchen", photos=["leak.png"])[0]
    assert len(caller.session().answers["picture"]) == 1


def test_one_more_picture_is_not_taken_for_the_next_person_on_the_phone(start, twilio, tmp_path):
    form = form_of("{name: picture, type: photo}", extra="known: [{name: first_name, type: name}]")
    service = start(form, **reminders(twilio))
    (tmp_path / "people.csv").write_text(f"phone,first_name\n{THEIR_NUMBER},Ann\n{THEIR_NUMBER},Bob")
    service.run("invite", service.form_id, "people.csv", "--per-minute", "60000")
    send(service, PNG)
    service.wait(seconds=5)
    assert "added to the form that you sent" in send(service, PNG)
    service.wait(minutes=3)
    send(service, JPEG)
    counts = {line["known"]["first_name"]: len(line["answers"]["picture"]) for line in service.export()}
    assert counts == {"Ann": 2, "Bob": 1}


@pytest.mark.parametrize(
    ("before", "caption", "pin"),
    [
        ((), "the door code is 73914", None),
        (("hi",), "73914", "73914"),
        (("hi", "73914"), "code 73914", "73914"),
    ],
)
def test_a_sensitive_caption_never_waits_in_a_task(start, monkeypatch, before, caption, pin):
    code = "{name: pin, type: code, label: Door code, sensitive: true}"
    service, waited = start(form_of(code, "{name: picture, type: photo}", NOTES)), []
    add = service.runtime.picture_messages.runner.add
    monkeypatch.setattr(
        service.runtime.picture_messages.runner,
        "add",
        lambda tx, task: (waited.append(task.payload), add(tx, task))[1],
    )
    service.text(*before)
    send(service, PNG, caption=caption)

    assert any("media" in each for each in waited) and "73914" not in "".join(waited)
    assert held(service) == [PNG]
    assert pin is None or service.export("--partial")[0]["answers"]["pin"] == pin


def test_a_photo_is_kept_when_it_turns_out_to_be_an_emergency(start):
    note = "{name: sos, type: note, question: Hold on., ask_if: flood, then: operator}"
    fields = ("{name: flood, type: yes_no}", note, "{name: picture, type: photo}", COUNT)
    service = start(form_of(*fields, extra=f"operator: '{OWNER}'"))
    service.text("hi", "no")
    send(service, PNG)
    service.text("change the flood", "yes")
    assert (service.export()[0]["outcome"], held(service)) == ("transferred", [PNG])
