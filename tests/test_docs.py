"""The manual is kept honest by machine."""

import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from app import create_app
from console.cli import cli
from voiceform.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text() for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
MANUAL = "\n".join(PAGES.values())
FORMS = [
    pytest.param(block, id=page.name)
    for page, text in PAGES.items()
    for block in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)
    if re.search("^title:", block, re.MULTILINE) and re.search("^fields:", block, re.MULTILINE)
]


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_settings_page_has_every_setting_and_no_other():
    documented = re.findall(r"`((?:VOICEFORM|TWILIO|GEMINI|OPENAI)_\w+)`", PAGES[ROOT / "docs/settings.md"])
    assert set(documented) == {Settings.variable(name) for name in Settings.model_fields}


@pytest.mark.parametrize("name", cli.list_commands(click.Context(cli)))
def test_every_command_and_option_is_documented(name):
    pages = "\n".join(text for text in PAGES.values() if f"voiceform {name}" in text)
    assert pages
    command = cli.get_command(click.Context(cli), name)
    options = [
        option.opts for option in command.params if isinstance(option, click.Option) and not option.hidden
    ]
    assert [spellings for spellings in options if not any(each in pages for each in spellings)] == []


def test_the_docs_name_no_command_that_does_not_exist():
    named = set(re.findall(r"(?:^|`|bin/)voiceform ([a-z]+)(?=[` ].*(?:`|#|--)|`|$)", MANUAL, re.MULTILINE))
    assert {"serve", "export"} <= named
    assert named - set(cli.list_commands(click.Context(cli))) == set()


@pytest.mark.parametrize("form", FORMS)
def test_every_example_form_rehearses(form):
    Path("forms").mkdir()
    Path("forms/example.yaml").write_text(form)
    for text, name in re.findall(r"```yaml\n(# (forms/it-IT.locale.yaml)\n.*?)```", MANUAL, re.DOTALL):
        Path(name).write_text(text)
    result = CliRunner().invoke(cli, ["rehearse", "example"], obj=create_app)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target.read_text()), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES if page.parent != ROOT and page.name not in PAGES[ROOT / "README.md"]
    ] == []
