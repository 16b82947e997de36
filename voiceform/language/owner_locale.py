"""An owner's locale file: checked against the data that it is laid over, so that no slip ends a call."""

import io
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.error import YAMLError

from voiceform.owner_files import FileError, FileProblem, did_you_mean, read_text, yaml_problem

MAX_DEPTH = 12


def read_owner_locale(path: Path, base: Mapping[str, Any]) -> dict[str, Any]:
    text = read_text(path).replace("\r\n", "\n")
    try:
        problems = list(_structure_problems(text))
        written = {} if problems else YAML().load(text) or {}
    except YAMLError as error:
        raise FileError(str(path), [yaml_problem(error, text)]) from None
    except (AssertionError, ValueError, TypeError) as error:  # ruamel.yaml on `%YAML 1.9` or 2027-13-45
        raise FileError(str(path), [FileProblem(1, f"This is not valid YAML: {error}.")]) from None
    data = _fitted(written, base, ("The file",), 1, problems)
    if problems:
        raise FileError(str(path), problems)
    return dict(data)


def starter_locale(tag: str, base: Mapping[str, Any]) -> str:
    """A file to translate, holding everything that can be set."""
    first = ("name", "voice", "space", "phrases")
    stream = io.StringIO()
    stream.write(f"# {tag}. Translate the values; keep the keys and {{placeholders}}.\n")
    stream.write("# Whatever you delete stays as it is built in.\n")
    yaml = YAML()
    yaml.width = 1_000_000
    yaml.dump({key: _with_flow_lists(base[key]) for key in (*first, *base) if key != "regions"}, stream)
    return stream.getvalue()


def _with_flow_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_flow_lists(inner) for key, inner in value.items()}
    if not isinstance(value, list):
        return value
    items = CommentedSeq(map(_with_flow_lists, value))
    if all(isinstance(item, str | int) for item in value):
        items.fa.set_flow_style()
    return items


def _structure_problems(text: str) -> Iterator[FileProblem]:
    depth = 0
    for event in YAML().parse(text):
        depth += isinstance(event, events.CollectionStartEvent) - isinstance(event, events.CollectionEndEvent)
        if depth > MAX_DEPTH:
            yield FileProblem(event.start_mark.line + 1, f"This is nested deeper than {MAX_DEPTH} levels.")
            return
        if isinstance(event, events.AliasEvent) or getattr(event, "tag", None):
            yield FileProblem(event.start_mark.line + 1, "Put a text that begins with * or ! in quotes.")
            return


def _fitted(value: Any, like: Any, keys: tuple[Any, ...], line: int, problems: list[FileProblem]) -> Any:
    """The value as plain data, in the shape of the built-in one."""
    if isinstance(like, list) and isinstance(value, str):
        value = [value]
    if isinstance(like, str) and isinstance(value, int | float):
        value = str(value)
    if like is not None and _shape(value) != _shape(like):
        fix = "Put a text that begins with { or [ in quotes." if isinstance(like, str) else "Correct it."
        problems.append(FileProblem(line, f"{keys[-1]} must be {_shape(like)}. {fix}"))
        return like
    if isinstance(value, dict):
        return _fitted_map(value, like or {}, keys, line, problems)
    if isinstance(value, list):
        item = like[0] if like and len({_shape(other) for other in like}) == 1 else None
        return [_fitted(inner, item, keys, line, problems) for inner in value if inner is not None]
    if keys[1:2] == ("phrases",) and isinstance(like, str):
        problems += (FileProblem(line, f"{keys[-1]}: {problem}") for problem in _phrase_problems(value, like))
    return value


def _fitted_map(
    value: Any, like: Mapping[Any, Any], keys: tuple[Any, ...], line: int, problems: list[FileProblem]
) -> dict[Any, Any]:
    # Vocabulary may hold words that English has not. The top level and the phrases are a fixed set.
    is_fixed = keys[1:] in ((), ("phrases",))
    fitted = {}
    for key, inner in value.items():
        line = value.lc.data[key][0] + 1 if key in value.lc.data else line
        if is_fixed and key not in like:
            fix = did_you_mean(
                str(key), map(str, like), "`voiceform init --locale` writes all that there are."
            )
            problems.append(
                FileProblem(line, f'"{key}" is not a {"phrase" if keys[1:] else "setting"}. {fix}')
            )
        elif inner is not None:
            fitted[key] = _fitted(inner, like.get(key), (*keys, key), line, problems)
    return fitted


def _shape(value: Any) -> str:
    shapes = {
        dict: "a map of keys",
        list: "a list",
        bool: "true or false",
        int: "a number",
        float: "a number",
    }
    return next((shape for kind, shape in shapes.items() if isinstance(value, kind)), "a text")


def _phrase_problems(phrase: str, built_in: str) -> Iterator[str]:
    known = set(re.findall(r"\{(\w+)", built_in))
    try:
        used = [(name, spec, how) for _, name, spec, how in Formatter().parse(phrase) if name is not None]
    except ValueError:
        yield "A { or } stands alone. Close it, or write it twice to have it said."
        return
    offer = f"It can use {', '.join(f'{{{name}}}' for name in sorted(known))}." if known else "It takes none."
    for name, spec, how in used:
        if name not in known or spec or how:
            yield f"{{{name}}} is not one of its placeholders. {did_you_mean(name, known - {name}, offer)}"
