"""Picks the wording of a built-in phrase."""

from voiceform.dialogue.view import View


def phrase(view: View, name: str, /, **values: object) -> str:
    """The channel's own wording if there is one. Where a phrase has several, they take turns."""
    phrases, own = view.locale.data["phrases"], f"{name}_{view.channel}"
    first = own if own in phrases else name
    wordings = [first, *(other for other in (f"{first}_2", f"{first}_3") if other in phrases)]
    usual = {"title": view.title, "number": view.form.operator}
    return view.locale.say(wordings[view.state.turns % len(wordings)], **usual | values)
