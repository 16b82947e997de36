"""Words the dialogue's lines for a channel and a language. Nothing else makes a sentence."""

from collections.abc import Iterable
from dataclasses import replace

from voiceform.dialogue.lines import Line, PutQuestion, WaitFor
from voiceform.dialogue.render import answers, questions, statements
from voiceform.dialogue.render.prompts import AskOptions, Prompt
from voiceform.dialogue.view import View


def render(view: View, lines: Iterable[Line]) -> list[Prompt]:
    """The lines as prompts, with any sensitive value masked."""
    prompts: list[Prompt] = []
    for line in lines:
        if isinstance(line, PutQuestion):
            prompts.append(questions.put(view, line))
        elif isinstance(line, WaitFor):
            prompts.append(questions.wait(view, line))
        elif (told := statements.tell(view, line)).text:
            prompts.append(told)
    # A filled placeholder may be anywhere, and must not reach a speech service that is not the carrier.
    return [replace(each, personal=True) for each in prompts] if view.form.has_placeholders else prompts


def unmasked(view: View, prompt: AskOptions) -> AskOptions:
    """A sensitive answer's read-back, worded again for the caller's ears alone."""
    path = prompt.secret
    if path is None or not view.state.is_pending(path) or view.is_withheld(path):
        return prompt
    return replace(prompt, text=answers.read_back(view, [path], path, masked=False))
