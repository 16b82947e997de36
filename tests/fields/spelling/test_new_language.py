from dataclasses import replace

from tests.fields.spelling.helpers import context
from voiceform.fields import EmailField, NameField, PostcodeField
from voiceform.language import Locale, Utterance, locale_for


def test_a_language_needs_only_data():
    english = locale_for("en-US").data
    spelling = {
        "digits": {0: ["zero"], 1: ["um"], 3: ["três"], 6: ["meia"]},
        "symbols": {"@": ["arroba"], ".": ["ponto"]},
        "as_in": ["de"],
    }
    data = {
        **english,
        "spelling": english["spelling"] | spelling,
        "names": english["names"] | {"name": ["me chamo"]},
        "everyday_words": "não sei",
    }
    brazil = replace(context(), locale=Locale("pt-BR", data))

    def read(kind, text):
        return [found.value for found in kind(name="it").find(Utterance(text), brazil)]

    assert read(NameField, "me chamo Ana Sousa, S, O, U, Z de zebra, A") == ["Ana Souza"]
    assert read(NameField, "não sei") == []
    assert read(EmailField, "ana arroba example ponto com") == ["ana@example.com"]
    assert read(PostcodeField, "zero um três um zero meia zero zero") == ["01310600"]
