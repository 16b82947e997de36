import re
from pathlib import Path

import voiceform

_CHANGE = re.compile(
    r"\bstate\.\w+(\[[^]]*\])? *[-+|]?= |\bstate\.\w+\.(pop|clear|update|setdefault)\(|del \S*state\."
)


def test_only_its_own_module_changes_the_state():
    assert _CHANGE.search("talk.state.slots[path] = Open()")
    sources = Path(voiceform.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if _CHANGE.search(path.read_text("utf-8"))] == []
