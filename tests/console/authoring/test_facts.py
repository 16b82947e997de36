import json
from pathlib import Path

import pytest

from console.authoring.facts import add_fact, with_fact
from voiceform.errors import VoiceformError
from voiceform.forms import EXAMPLES, parse_form

FACT = {"name": "dogs", "about": ["dogs", "pets: any?"], "say": 'Yes # "small" ones,\nand 犬 🐕.'}
FIELDS = "fields:\n  - {name: city, type: text}\n"
OLD = "{name: bus, about: [bus], say: Take the 9.}"


@pytest.mark.parametrize(
    "text",
    [
        f"title: T  # ours\n\n# What we ask\n{FIELDS}",
        f"title: T\nfacts:\n  - {OLD}  # checked\n\n# What we ask\n{FIELDS}",
        f"title: T\nFacts:\n- name: bus\n  about:\n  - bus\n  say: |\n    Take the 9.\n\n{FIELDS}",
        f"title: T\n{FIELDS}facts:\n    - name: bus\n      about: bus\n      say: >\n        Take the 9.",
        f"```yaml\ntitle: T\nfacts: [{OLD},]\n{FIELDS}```\n",
        f"title: T\nfacts: []\n{FIELDS}",
        f"title: T\nfacts:  # none yet\n{FIELDS}",
        json.dumps({"title": "T", "fields": [{"name": "city", "type": "text"}]}, indent=2),
        (EXAMPLES / "booking.yaml").read_text("utf-8"),
    ],
    ids=range(9),
)
def test_a_fact_is_added_and_nothing_else_changes(text):
    changed = with_fact(text, FACT)
    before, after = parse_form(text, "a"), parse_form(changed, "a")
    assert after.model_copy(update={"facts": after.facts[:-1]}).dump() == before.dump()
    assert after.facts[-1].model_dump(mode="json") == FACT
    rest = iter(changed)
    assert all(character in rest for character in text)


def test_it_is_saved_as_a_version(start):
    forms = start(forms={"a": f"# Ours\ntitle: T\n{FIELDS}"}).runtime.forms
    assert add_fact(forms, "a", name="dogs", about=["dogs", " "], say="Welcome.").number == 2
    assert forms.get("a").facts[0].name == "dogs"
    assert Path("forms/a.yaml").read_text().startswith("# Ours\n")
    with pytest.raises(VoiceformError, match="already has a fact"):
        add_fact(forms, "a", name="dogs", about=["cats"], say="No.")
    with pytest.raises(VoiceformError, match="needs a name"):
        add_fact(forms, "a", name="cats", about=[""], say="No.")
