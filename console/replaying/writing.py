"""Writes a fixture as a transcript that a person can review."""

import textwrap
from typing import Any

from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from console.replaying.fixture import Fixture, InlineForm, Result, Step
from console.replaying.reading import FixtureFile
from voiceform.forms.writing import as_yaml

_SHORT = 80  # a map or list that is shorter than this stays on one line
_ONE_A_LINE = ("hear", "texts", "model")


def fixture_text(fixture: Fixture, earlier: FixtureFile | None = None) -> str:
    """The comments at the top of an `earlier` version, and above its steps, are kept."""

    def comments(*place: str | int) -> str:
        return "".join(f"{line}\n" for line in earlier.comments_above(*place)) if earlier else ""

    head: dict[str, Any] = {"format": fixture.format, "about": fixture.about, "now": fixture.now.isoformat()}
    head["agents"] = fixture.agents
    if isinstance(fixture.form, InlineForm):
        form = "form:\n" + textwrap.indent(fixture.form.text, "  ")
    else:
        form = as_yaml({"form": fixture.form})
    wordings = [wording.model_dump(exclude_defaults=True) for wording in fixture.wordings]
    steps = [
        textwrap.indent(comments("steps", index), "  ") + step_text(step)
        for index, step in enumerate(fixture.steps)
    ]
    return (
        comments("format")
        + as_yaml({key: _styled(value) for key, value in head.items() if value})
        + form
        + (as_yaml({"wordings": [_styled(each) for each in wordings]}) if wordings else "")
        + "\nsteps:\n"
        + "\n".join([*steps, comments("result") + result_text(fixture.result)])
    )


def step_text(step: Step) -> str:
    data: dict[str, Any] = {step.action: _styled(step.value) if step.value != "" else None}
    if step.action == "press":
        data["press"] = DoubleQuotedScalarString(str(step.value))
    for key, value in step.model_dump(exclude_defaults=True, exclude={"action", "value"}).items():
        name = "from" if key == "number" else key
        data[name] = [_by_line(each) for each in value] if key in _ONE_A_LINE else _styled(value)
    return as_yaml([data])


def result_text(result: Result) -> str:
    held = {"answers": result.answers, "unresolved": result.unresolved}
    return as_yaml({"result": {"status": result.status} | {k: _by_line(v) for k, v in held.items() if v}})


def _by_line(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _styled(inner) for key, inner in value.items()}
    is_tidy = all(line and line == line.strip() and line.isprintable() for line in value.split("\n"))
    return LiteralScalarString(value) if is_tidy and "\n" in value else _styled(value)


def _styled(value: Any) -> Any:
    styled: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        styled = CommentedMap((key, _styled(inner)) for key, inner in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq(_styled(item) for item in value)
    elif isinstance(value, str) and (not value.isprintable() or value.startswith(("?", ":"))):
        return DoubleQuotedScalarString(value)
    else:
        return value
    if len(str(value)) < _SHORT and "?" not in str(value):  # other YAML readers trip on {a: b?}
        styled.fa.set_flow_style()
    return styled
