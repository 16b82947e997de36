import re
from pathlib import Path

import pytest

from console.admin import trial_numbers
from tests.console.admin.owner import newest
from tests.support.service import FORM, PIN, form_of
from voiceform.errors import VoiceformError
from webhooks.speech import Speech


class Handset:
    """What the page's script does."""

    def __init__(self, owner):
        self.owner = owner
        self.sealed = re.search(r'data-phone="([^"]+)"', owner.get("/admin/phone").text)[1]

    def __call__(self, action, value="", **known):
        as_json = {"Accept": "application/json"}
        reply = self.owner.post(
            "/admin/phone", as_json, phone=self.sealed, action=action, value=value, **known
        ).json
        self.sealed = reply.get("phone", self.sealed)
        return reply


def heard(reply):
    return " ".join(line["text"] for line in reply["heard"]["lines"])


def test_a_call_is_a_trial_and_sends_nothing_real(open_console):
    service, owner = open_console(FORM + "notify: {text: ['+12025550177']}")
    phone = Handset(owner)
    phone("call")
    assert "How many rooms?" in heard(phone("silence"))
    assert phone("say", "four")["hints"]["keys"] == {"1": "Yes", "2": "No"}
    (text,) = phone("say", "text me the link")["texts"]
    assert text["href"].startswith("../l/")
    phone("press", "2")
    last = phone("press", f"{PIN}#")

    assert not last["onTheLine"]
    assert "Submitted" in last["answers"]
    assert PIN not in last["answers"]
    service.wait(minutes=1)
    assert service.twilio.messages == []
    assert (owner.listed(), owner.listed(view="trials")) == ([], [newest(service).id])


def test_the_suggested_words_answer_the_question(open_console):
    types = ("integer", "date", "time", "money")
    service, owner = open_console(form_of(*(f"{{name: the_{each}, type: {each}}}" for each in types)))
    phone = Handset(owner)
    reply = phone("call")
    for _ in range(2 * len(types)):
        reply = phone("say", reply["hints"]["words"][0]) if reply["onTheLine"] else reply
    assert len(newest(service).answers) == len(types)


def test_a_hidden_caller_can_still_text(open_console):
    service, owner = open_console()
    phone = Handset(owner)
    phone("call", "hidden")
    assert newest(service).number is None
    assert "How many rooms?" in phone("text", "hello")["texts"][0]["text"]
    assert "Is it leaking?" in heard(phone("say", "four"))


def test_calling_back_goes_on_with_the_answers_so_far(open_console):
    _, owner = open_console(FORM.replace("summary: false", ""))
    phone = Handset(owner)
    for step in [("call",), ("say", "four"), ("hang_up",), ("call",), ("say", "yes"), ("say", "no")]:
        phone(*step)
    assert "4 rooms" in heard(phone("press", f"{PIN}#"))


def test_a_transfer_can_go_unanswered(open_console):
    _, owner = open_console(FORM + "operator: '+12025550199'")
    phone = Handset(owner)
    phone("call")
    assert phone("say", "operator")["heard"]["transfer"] == "+1 202-555-0199"
    assert "How many rooms?" in heard(phone("end_transfer", "missed"))


def test_recorded_prompts_still_have_captions(open_console, monkeypatch):
    recording = Path("voiceform-audio", "0" * 32 + ".mp3")
    recording.parent.mkdir()
    recording.write_bytes(b"mp3")
    # Before the service starts, which would otherwise have its prompts synthesised.
    monkeypatch.setattr(Speech, "file_for", lambda *_: recording.name)
    _, owner = open_console(speech="gtts")
    assert "How many rooms?" in heard(Handset(owner)("call"))


def test_what_the_phone_cannot_do_is_explained(open_console):
    _, owner = open_console()
    phone = Handset(owner)
    assert phone("say", "four") == {"problem": "No call is under way."}
    phone.sealed = "x" + phone.sealed
    assert "Start afresh" in phone("call")["problem"]
    assert owner.get("/admin/phone", form="missing").status_code == 404


def test_a_streamed_call_keeps_its_socket_and_a_yes_over_a_prompt_is_no_answer(open_console):
    service, owner = open_console()
    phone = Handset(owner)
    assert phone("call", transport="stream")["streaming"]
    reply = phone("say", "four")
    assert reply["heard"]["keys"] == 1 and reply["heard"]["lines"][-1]["words"]
    assert "Is it leaking?" in heard(phone("say", "yes", after_words="0"))
    assert list(newest(service).answers) == ["rooms"]
    assert "Where does it leak?" in heard(phone("say", "yes", after_words=""))
    assert not phone("hang_up")["onTheLine"]


def test_no_phone_gets_the_number_of_an_earlier_trial_or_of_another_phone(start, monkeypatch):
    monkeypatch.setattr(trial_numbers, "_area_codes", lambda: [202])
    service, other = start(), start()
    service.text("hello", "four", trial=True, number="+12025550101")
    service.wait(days=40)
    draws = iter([0, 1, 0, 1, 2])
    monkeypatch.setattr(trial_numbers.secrets, "randbelow", lambda _: next(draws, 0))
    numbers = [trial_numbers.take_number(each.runtime) for each in (service, other)]
    assert numbers == ["+12025550102", "+12025550103"]
    with pytest.raises(VoiceformError, match="earlier trial"):
        trial_numbers.take_number(service.runtime)


@pytest.mark.parametrize("transport", ["gather", "stream"])
@pytest.mark.parametrize("servers", [1, 2])
def test_words_sent_again_are_taken_once_whichever_server_gets_them(open_console, transport, servers):
    service, owner = open_console()
    owners = [owner, open_console()[1] if servers == 2 else owner]
    phone = Handset(owner)

    def send(*action, **more):
        owners.reverse()
        phone.owner = owners[0]
        return phone(*action, **more)

    send("call", transport=transport)
    assert not send("say", "four", after_failure="")["hadArrived"]
    before = phone.sealed
    send("say", "yes")
    phone.sealed = before  # its reply was lost
    again = send("say", "yes", after_failure="")

    assert again["hadArrived"] and "Where does it leak?" in heard(again)
    send("say", "under the sink")
    assert not send("press", f"{PIN}#")["onTheLine"]
    assert service.export("--trials")[0]["answers"]["where"] == "under the sink"


def test_a_stream_that_moves_between_servers_goes_on_streaming(open_console):
    owners = [open_console()[1] for _ in range(2)]
    phone = Handset(owners[0])
    phone("call", transport="stream")
    for at, words in enumerate(("four", "yes", "under the sink"), 1):
        phone.owner = owners[at % 2]
        assert phone("say", words)["streaming"]


def test_a_text_sent_again_is_taken_once_and_gets_its_reply(open_console):
    service, owner = open_console()
    phone, key = Handset(owner), {"delivery-key": "ab" * 16}
    phone("text", "hello")
    first, second = (phone("text", "4", **key)["texts"] for _ in range(2))
    assert first == second and "Is it leaking?" in first[0]["text"]
    assert service.count("turns") == 2
