from hypothesis import given
from hypothesis import strategies as st

from voiceform.dialogue.render.prompts import Tell
from voiceform.fields import Listening
from voiceform.language import locale_for
from webhooks.simulator.twiml_reader import read_voice
from webhooks.twiml import Script


@given(st.text(), st.text())
def test_any_words_make_a_document_that_twilio_takes(text, hint):
    action = "https://a.example/?b=1&c=2"
    script = Script(locale_for("en-US")).gather([Tell(text)], Listening((hint,)), action)
    (gather,) = read_voice(script.response().data, "text/xml", action)
    assert gather.action == action


def test_markup_in_a_prompt_is_said_as_text():
    words = '</Say><Dial>+12025550199</Dial> & "more"'
    document = Script(locale_for("en-US")).say([Tell(words)]).response().data
    assert [say.text for say in read_voice(document, "text/xml", "https://a.example/")] == [words]
