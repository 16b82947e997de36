"""Where an owner's locale lacks a phrase, one of its own is better than a built-in one in between."""

import re
from collections.abc import Mapping
from typing import Any

# For an added language: the phrase that can stand in, or a wording that needs no words.
_NEAREST = {
    "labelled_words": "line",
    "made_a_note": "noted",
    "missed_it": "sorry",
    "one_at_a_time": "sorry",
    "im_here": "noted",
    "who": "greeting_voice",
    "to_be_sure": "not_understood",
    "still_waiting": "is_that_right",
    "go_on_please": "take_your_time",
    "offer_link_instead": "offer_link",
    "later_link": "link_on_its_way",
    "ask_a_person": "operator_number",
    "yes_no_hint_typed": "yes_no_hint",
    "phone_own_number_typed": "phone_own_number",
    "phone_too_long": "phone_invalid",
}
_WORDLESS = {
    **dict.fromkeys(("in_passing", "i_have", "i_heard", "you_said"), "{value}."),
    **dict.fromkeys(("voice_list_one", "voice_list_several"), "{options}?"),
    **dict.fromkeys(("still_open", "still_needed"), "{labels}?"),
    "labelled": "{label}: {value}",
    "have_secret": "{label}.",
    "still_asking": "{label}?",
    "offer_statement": "{label}: {value}?",
}
_OTHER_WORDING = re.compile(r"_(voice|sms|chat|[23])$")


def with_stand_ins(own: Mapping[str, Any], base: Mapping[str, Any], *, is_added: bool) -> dict[str, Any]:
    phrases = dict(own.get("phrases", {}))
    if is_added:
        nearest = {name: phrases[near] for name, near in _NEAREST.items() if near in phrases}
        phrases = _WORDLESS | nearest | phrases
    for name in sorted(base["phrases"]):  # so that x comes before x_2
        if (first := _OTHER_WORDING.sub("", name)) in phrases:
            phrases.setdefault(name, phrases[first])
    return {**own, "phrases": phrases}
