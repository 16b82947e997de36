import pytest

from agents.scripted import RecordingModel, ScriptedModel
from agents.team import Team
from tests.agents.samples import APPROVE, REVIEW, WORD, Budget, ask, revise, scripted
from voiceform.errors import VoiceformError


def test_a_recording_plays_back_as_it_happened():
    drafts = [{"prose": "Sure!"}, {"fail": "outage"}, ask("Eh?"), {"fail": "timeout"}]
    recorder = RecordingModel(scripted(orchestrator=drafts, quickcheck=[{"calls": [APPROVE, revise("No.")]}]))
    budget = Budget()
    result = Team(recorder).word(WORD, budget)
    recording = recorder.take()
    assert recording == [(call.agent, call.reply) for call in budget.calls]
    assert recorder.take() == []

    player = ScriptedModel()
    for agent, reply in recording:
        player.queue(agent, reply)
    assert Team(player).word(WORD, Budget()) == result
    assert (result.cause, player.unused(), player.unscripted) == ("timeout", [], [])


def test_an_agent_with_nothing_queued_has_an_outage_and_leaves_the_others_replies():
    model = scripted(quickcheck=[APPROVE])
    assert Team(model).review(REVIEW, Budget()).cause == "outage"
    assert (set(model.unscripted), model.unused()) == ({"reviewer"}, [("quickcheck", APPROVE)])


@pytest.mark.parametrize("reply", ["approve", {}, {"ask": "How many?"}, {"fail": "boom"}, {"calls": [3]}])
def test_a_misshapen_reply_is_refused_when_it_is_queued(reply):
    with pytest.raises(VoiceformError, match="is not a model's reply"):
        ScriptedModel().queue("reviewer", reply)


def test_an_unknown_agent_is_refused():
    with pytest.raises(VoiceformError, match="quickcheck"):
        ScriptedModel().queue("quick_check", APPROVE)
