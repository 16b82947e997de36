"""An owner's text: one string, or a map by language."""

from pydantic import ConfigDict, RootModel


class Text(RootModel[str | dict[str, str]]):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    def translation(self, tag: str) -> str | None:
        """The entry for this language, in any region. A lone string is no translation."""
        if isinstance(self.root, str):
            return None
        if tag in self.root:
            return self.root[tag]
        language = tag.partition("-")[0]
        if language in self.root:
            return self.root[language]
        return next((text for key, text in self.root.items() if key.partition("-")[0] == language), None)

    def say(self, tag: str) -> str:
        """The translation, or failing that the first text that the owner wrote."""
        if isinstance(self.root, str):
            return self.root
        return self.translation(tag) or next(iter(self.root.values()), "")
