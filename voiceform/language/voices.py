"""The locale of each voice. Twilio can fail a call that gives a voice another one."""

import re

# Of the languages that have voices in several regions, and of those that are built in.
_POLLY = {
    "de-AT": "Hannah",
    "de-CH": "Sabrina",
    "de-DE": "Daniel Hans Marlene Vicki",
    "en-AU": "Nicole Olivia Russell",
    "en-GB": "Amy Arthur Brian Emma",
    "en-IE": "Niamh",
    "en-NZ": "Aria",
    "en-SG": "Jasmine",
    "en-US": "Danielle Gregory Ivy Joanna Joey Justin Kendra Kevin Kimberly Matthew Ruth Salli Stephen",
    "en-ZA": "Ayanda",
    "en-IN": "Raveena",
    "es-ES": "Conchita Enrique Lucia Sergio",
    "es-MX": "Andres Mia",
    "es-US": "Lupe Miguel Pedro Penelope",
    "fr-BE": "Isabelle",
    "fr-CA": "Chantal Gabrielle Liam",
    "fr-FR": "Celine Lea Mathieu Remi",
    "ja-JP": "Kazuha Mizuki Takumi Tomoko",
    "nl-BE": "Lisa",
    "nl-NL": "Laura Lotte Ruben",
    "pt-BR": "Camila Ricardo Thiago Vitoria",
    "pt-PT": "Cristiano Ines",
}
_BY_NAME = {name: tag for tag, names in _POLLY.items() for name in names.split()}
_GOOGLE = re.compile("[a-z]{2,3}-[A-Z]{2}(?=-)")


def locale_of_voice(name: str) -> str | None:
    """`name` has no vendor before it: `Amy-Neural`, or Google's `en-GB-Standard-A`. None if it is unknown."""
    google = _GOOGLE.match(name)
    return google[0] if google else _BY_NAME.get(name.partition("-")[0])
