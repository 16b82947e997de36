import threading
from pathlib import Path

import pytest

from tests.console.admin.owner import ASKS, BIKES, DRAFTS, PASSWORD, Owner, words
from tests.support.service import FORM
from voiceform.forms import EXAMPLES, load_form


def begin(owner):
    return owner.post("/admin/designer", title="Bike repair", purpose="Learn what is bent.")


@pytest.fixture
def drafted(open_console, model):
    """The owner, and the path of an interview that has come to a draft."""

    def drafted(**settings):
        _, owner = open_console(model=model, **settings)
        model.queue("designer", DRAFTS)
        return owner, begin(owner).request.path

    return drafted


def test_with_no_model_it_says_what_to_set(open_console):
    _, owner = open_console()
    assert "GEMINI_API_KEY" in words(owner.get("/admin/designer"))


def test_a_model_failure_and_a_restart_lose_nothing(open_console, model):
    _, owner = open_console(model=model)
    model.queue("designer", ASKS)
    model.queue("designer", {"fail": "setup"})
    path = begin(owner).request.path
    page = words(owner.post(f"{path}/reply", text="Only pedal bikes", steps=1))
    assert "The Designer gave no reply. The model was scripted to fail" in page

    _, owner = open_console(model=model)
    model.queue("designer", DRAFTS)
    assert "How many wheels are bent?" in words(owner.post(f"{path}/retry"))
    assert "Only pedal bikes" in model.requests[-1].messages[0].text
    assert "Drafted" in words(owner.get("/admin/designer"))


def test_a_reply_sent_twice_counts_once(open_console, model):
    _, owner = open_console(model=model)
    model.queue("designer", ASKS)
    model.queue("designer", {"ask": {"question": "Do you sell parts?"}})
    path = begin(owner).request.path
    for _ in range(2):
        page = words(owner.post(f"{path}/reply", text="Certainly", steps=1))
    assert (page.count("Certainly"), len(model.requests)) == (1, 2)
    assert "The reply is empty" in words(owner.post(f"{path}/reply", text=" ", steps=3))


def test_a_step_that_never_ends_can_be_tried_again(start, model, monkeypatch):
    release = threading.Event()
    reply = model.reply
    monkeypatch.setattr(model, "reply", lambda request: release.wait(30) and reply(request))
    service = start(model=model, background=True, admin_password=PASSWORD)
    owner = Owner(service.app)
    owner.sign_in()
    page = begin(owner)
    assert "The Designer is thinking" in words(page)
    service.wait(minutes=5)
    assert "interrupted, perhaps by a restart" in words(owner.get(page.request.path))
    release.set()


def test_a_step_is_taken_over_seconds_after_its_server_has_stopped(open_console, model, monkeypatch):
    stopped, owner = open_console(model=model)
    monkeypatch.setattr(stopped.runtime.workers, "start", lambda job: None)
    path = begin(owner).request.path

    service, owner = open_console(model=model)
    model.queue("designer", ASKS)
    service.wait(seconds=6)
    assert "Do you take electric bikes?" in words(owner.get(path))


def test_a_reply_from_an_older_tab_is_handed_back(open_console, model):
    _, owner = open_console(model=model)
    model.queue("designer", ASKS)
    model.queue("designer", {"fail": "setup"})
    path = begin(owner).request.path
    owner.post(f"{path}/reply", text="Yes", steps=1)
    page = owner.post(f"{path}/reply", text="Only <pedal> bikes", steps=1)
    assert (page.status_code, len(model.requests)) == (409, 2)
    assert "your reply was not sent" in words(page)
    assert "Only &lt;pedal&gt; bikes</textarea>" in page.text


@pytest.mark.parametrize("next_step", [ASKS, {"fail": "setup"}])
def test_a_draft_can_be_saved_while_the_designer_asks_or_fails(drafted, model, next_step):
    owner, path = drafted()
    model.queue("designer", next_step)
    page = owner.post(f"{path}/reply", text="Add more", steps=1)
    assert "Save the form" in words(page)
    assert "Call it now" in words(owner.post(f"{path}/save", name="bikes", steps=2))
    assert list(load_form(Path("forms/bikes.yaml")).by_name) == ["kind", "wheels"]


def test_saving_again_changes_the_same_form_unless_it_was_edited_since(drafted, model):
    owner, path = drafted()
    owner.post(f"{path}/save", name="mine", steps=1)
    for most in (3, 4):
        model.queue("designer", {"propose_form": {"form": BIKES.replace("max: 2", f"max: {most}")}})
    assert 'name="name" value="mine"' in owner.post(f"{path}/reply", text="Tricycles too", steps=1).text
    assert "Call it now" in words(owner.post(f"{path}/save", name="mine", steps=3))
    file = Path("forms/mine.yaml")
    assert load_form(file).by_name["wheels"].max == 3

    file.write_text(f"# By hand\n{file.read_text()}")
    owner.post(f"{path}/reply", text="And quads", steps=3)
    assert "has been edited since" in words(owner.post(f"{path}/save", name="mine", steps=5))
    assert (
        owner.post(f"{path}/save", name="mine", steps=5, replace="mine.yaml", base="older").status_code == 409
    )
    assert file.read_text().startswith("# By hand")


def test_the_first_save_leaves_the_examples_answering_and_says_so(open_console, model):
    service, owner = open_console(model=model, forms={})
    model.queue("designer", DRAFTS)
    page = begin(owner)
    assert "their lines keep answering" in words(page)
    owner.post(f"{page.request.path}/save", name="bikes", steps=1)
    assert service.runtime.forms.ids() == ["bikes", "booking", "repair", "survey"]
    assert Path("forms/bikes.yaml").is_file()


def test_a_form_is_replaced_only_when_the_owner_says_so(drafted):
    owner, path = drafted()
    assert "visit.yaml already exists" in words(owner.post(f"{path}/save", name="Visit", steps=1))
    owner.post(f"{path}/save", name="visit", steps=1, replace="another.yaml")
    assert Path("forms/visit.yaml").read_text() == FORM

    assert "Call it now" in words(owner.post(f"{path}/save", name="visit", steps=1, replace="visit.yaml"))
    assert list(load_form(Path("forms/visit.yaml")).by_name) == ["kind", "wheels"]


@pytest.mark.parametrize(("name", "steps"), [("../outside", 1), ("en.locale", 1), ("", 1), ("stale", 0)])
def test_a_bad_name_or_an_old_page_saves_nothing(drafted, name, steps):
    owner, path = drafted()
    assert owner.post(f"{path}/save", name=name, steps=steps).status_code in (400, 409)
    assert list(Path().rglob("*.yaml")) == [Path("forms/visit.yaml")]


def test_nothing_is_written_among_the_shipped_examples(drafted):
    shipped = set(EXAMPLES.iterdir())
    owner, path = drafted(folder=EXAMPLES)
    page = words(owner.post(f"{path}/save", name="bikes", steps=1))
    assert set(EXAMPLES.iterdir()) == shipped
    assert "Call it now" in page


def test_an_interview_can_be_discarded(drafted):
    owner, path = drafted()
    assert "Earlier interviews" not in words(owner.post(f"{path}/discard"))
    assert owner.get(path).status_code == 404
