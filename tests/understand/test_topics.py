from voiceform.language import locale_for
from voiceform.understand import by_topic

GROUPS = [
    ["can I bring my dog?", "do you allow pets?", "¿puedo llevar a mi perro?"],
    ["how much is corkage?", "is there a corkage fee?"],
    ["what time do you close on Sunday?", "are you open late?"],
    ["do you sell gift vouchers?", "can I buy a voucher?"],
    ["can we bring our own cake on Friday?"],
    ["can I bring my own wine on Friday?"],
    ["how much is it?"],
    ["why?"],
]


def test_remarks_are_grouped_by_what_they_are_about_and_not_by_how_they_are_put():
    said = [text for group in GROUPS for text in group]
    topics = by_topic([(text, locale_for("es-US" if "¿" in text else "en-US")) for text in said])
    assert [[said[at] for at in topic.words] for topic in topics] == GROUPS
