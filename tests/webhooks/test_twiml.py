from hypothesis import given
from hypothesis import strategies as st

from voiceform.dialogue.render.prompts import Tell
from voiceform.fields import Listening
from voiceform.language import locale_for
from webhooks.twiml import Script


@given(st.text(), st.text())
def test_a_document_is_written_exactly_as_the_sdk_would(text, hint):
    script = Script(locale_for("en-US")).gather(
        [Tell(text)], Listening((hint,)), "https://a.example/?b=1&c=2"
    )
    script.pause().dial("+12025550199").redirect("https://a.example/?d&e").hang_up()
    assert script.response().get_data(as_text=True) == str(script._document)
