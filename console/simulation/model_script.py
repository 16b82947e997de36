"""The model of a replay."""

from agents.model import ModelReply, ModelRequest
from agents.scripted import ScriptedModel, ScriptedReply
from console.simulation.fixtures.fixture import FixtureStep


class StepScript:
    """It has a step's replies for that step alone."""

    def __init__(self) -> None:
        self.model = ScriptedModel()
        self.spare_review: ScriptedReply | None = None  # given once, if the Reviewer has no reply

    def begin(self, *steps: FixtureStep) -> None:
        self.model = ScriptedModel()
        self.add(*steps)

    def add(self, *steps: FixtureStep) -> None:
        for turn in (turn for step in steps for turn in step.model):
            self.model.queue(*next(iter(turn.items())))

    def unused(self) -> list[str]:
        """An agent's name for each reply that is left."""
        return [agent for agent, _ in self.model.unused()]

    def reply(self, request: ModelRequest) -> ModelReply:
        if request.agent == "reviewer" and self.spare_review and "reviewer" not in self.unused():
            self.model.queue("reviewer", self.spare_review)
            self.spare_review = None
        return self.model.reply(request)
