"""A class's name, searched for, finds one class."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ("agents", "benchmarks", "console", "voiceform", "webhooks")


def test_no_two_classes_share_a_name():
    sources = (path.read_text() for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"^class _?(\w+)", text, re.MULTILINE))
    assert "Form" in names
    assert [name for name, count in names.items() if count > 1] == []
