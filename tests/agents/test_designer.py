import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from agents.designer import DESIGNER, MOST_QUESTIONS, advance
from agents.interview import LONGEST_TEXT, Interview, Question
from console.cli import cli
from tests.agents.samples import ask, scripted
from voiceform.errors import VoiceformError
from voiceform.fields import FIELD_TYPES
from voiceform.forms import load_form, parse_form

BEGUN = Interview.begin("Pet care", "Book a sitter. Our desk is on (202) 555-0199.")
FORM = "title: Pet care\nfields: [{type: choice, name: pet, options: [Cat, Dog]}]\n"
OPENING = ["--title", "Pet care", "--purpose", "Book a sitter."]
SAVED = Path("forms/pet-care.yaml")


def propose(form=FORM):
    return {"propose_form": {"form": form}}


@pytest.fixture
def design(server):
    def run(*arguments, typed=""):
        return CliRunner().invoke(cli, ["design", *arguments], input=typed, env=server.environment())

    return run


def test_an_interview_survives_storage_at_every_step():
    model = scripted(
        designer=[ask("Which pets?", "Cats", "Dogs"), propose(), propose(FORM.replace("Dog", "Rat"))]
    )

    def step(interview):
        return advance(Interview.model_validate_json(interview.model_dump_json()), model)

    asked = step(BEGUN)
    assert asked.awaiting == Question(text="Which pets?", options=("Cats", "Dogs"))
    assert step(asked) == asked
    drafted = step(asked.with_reply("Both"))
    changed = step(drafted.with_reply("Rats, not dogs"))
    assert json.loads(model.requests[-1].messages[0].text)["interview"][1:] == [
        {"owner": "Both"},
        {"you_proposed": drafted.draft.yaml},
        {"owner": "Rats, not dogs"},
    ]
    assert changed.awaiting.yaml.endswith("  - name: pet\n    type: choice\n    options: [Cat, Rat]\n")


def test_validation_errors_go_back_to_the_model():
    model = scripted(designer=[propose(FORM.replace("choice", "choise")), propose(f"```yaml\n{FORM}```")])
    assert advance(BEGUN, model).draft
    assert 'Did you mean "choice"' in model.requests[1].messages[-1].text


@pytest.mark.parametrize(
    "contact",
    [
        "operator: '+12025550100'",
        "notify: {email: [a@example.com]}",
        "notify: {webhook: ['https://example.com']}",
    ],
)
def test_a_draft_holds_only_contacts_that_the_owner_gave(contact):
    model = scripted(designer=[propose(FORM + contact), propose(FORM + "operator: '+12025550199'")])
    assert parse_form(advance(BEGUN, model).draft.yaml, "pets").operator == "+12025550199"
    assert "never gave" in model.requests[1].messages[-1].text


def test_the_questions_come_to_an_end():
    model = scripted(designer=[ask("And?")] * (MOST_QUESTIONS + 1) + [propose()])
    interview = BEGUN
    for _ in range(MOST_QUESTIONS):
        interview = advance(interview, model).with_reply("More")
    assert advance(interview, model).draft
    assert [tool.name for tool in model.requests[-1].tools] == ["propose_form"]


def test_the_prompt_teaches_the_real_form_file():
    example = json.loads(DESIGNER.prompt.splitlines()[-1])["arguments"]["form"]
    draft = advance(BEGUN, scripted(designer=[propose(example)])).draft
    assert parse_form(draft.yaml, "dogs") == parse_form(example, "dogs")
    rows = [line.split("|")[1] for line in DESIGNER.prompt.splitlines() if line.startswith("| ")]
    assert set(FIELD_TYPES) <= set(" ".join(rows).replace(",", "").split())


@pytest.mark.parametrize(
    ("title", "form_id"), [("Zoë's Café / Booking", "zoes-cafe-booking"), ("../..", "form"), ("予約", "form")]
)
def test_a_title_gives_a_safe_file_name(title, form_id):
    assert Interview.begin(title, "Book").form_id == form_id


@pytest.mark.parametrize("reply", [" ", "x" * (LONGEST_TEXT + 1)], ids=["empty", "long"])
def test_a_reply_has_limits(reply):
    with pytest.raises(VoiceformError, match="The reply is"):
        BEGUN.with_reply(reply)


def test_design_interviews_changes_and_saves(server, design):
    server.queue("designer", ask("Which [bold]pets?", "Cats", "Dogs"), ask("How many?", "2", "4"))
    server.queue("designer", propose(), propose(FORM.replace("name: pet", "name: animal")))
    result = design(typed="Pet care\nBook a sitter\n2\n2\nCall it animal\n\n")
    assert "Which [bold]pets?\n  1. Cats\n  2. Dogs" in result.output
    said = [step["owner"] for step in server.requests[-1].data["interview"] if "owner" in step]
    assert said == ["Dogs", "2", "Call it animal"]
    assert list(load_form(SAVED).by_name) == ["animal"]
    assert list(Path().iterdir()) == [SAVED.parent]


def test_design_never_overwrites_unasked(server, design):
    SAVED.parent.mkdir()
    SAVED.write_text("mine")
    server.queue("designer", propose(), propose())
    design(*OPENING, typed="\n\npets\n")
    assert (SAVED.read_text(), load_form("forms/pets.yaml").id) == ("mine", "pets")
    design(*OPENING, typed="\ny\n")
    assert load_form(SAVED).id == "pet-care"


def test_a_model_failure_keeps_the_interview(server, design):
    server.queue("designer", ask("Which pets?"), {"fail": "daily_quota"}, propose())
    failed = design(*OPENING, typed="Ferrets\n")
    assert failed.exit_code == 1
    assert "quota" in failed.output
    assert "voiceform design --resume" in failed.output
    assert design("--resume", "-o", "sitter.yaml", typed="yes\n").exit_code == 0
    assert server.requests[-1].data["interview"][-1] == {"owner": "Ferrets"}
    assert load_form("sitter.yaml").id == "sitter"


def test_leaving_saves_no_form_and_the_same_title_offers_to_go_on(server, design):
    server.queue("designer", propose())
    assert (design(*OPENING).exit_code, SAVED.exists()) == (1, False)
    assert "Go on with it?" in design(*OPENING, typed="\n\n").output
    assert (SAVED.exists(), len(server.requests)) == (True, 1)


def test_nothing_to_resume(design):
    assert "no unfinished interview" in design("--resume").output
    Path(".pets.interview.json").write_text("{")
    assert "is damaged" in design("--resume").output


def test_with_no_model_design_points_to_init():
    result = CliRunner().invoke(cli, ["design"])
    assert (result.exit_code, "voiceform init" in result.output) == (1, True)


def test_design_saves_only_a_file_that_will_be_served(server, design):
    opening = ("--title", "Dogs", "--purpose", "Walks")
    assert "must end in .yaml" in design(*opening, "-o", "dogs.json").output
    server.queue("designer", propose())
    design(*opening, "-o", "forms/dogs", typed="\n")
    assert [path.name for path in Path("forms").iterdir()] == ["dogs.yaml"]
