"""Every language has all that English has."""

import re
from string import Formatter

import pytest
from ruamel.yaml import YAML

from voiceform.language import BUILT_IN, Utterance, locale_for
from voiceform.language.catalogue import DATA
from voiceform.language.roles import Role
from voiceform.language.shorthand import lexicon_of, spellings

ENGLISH = locale_for("en-US").data


def placeholders(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}


@pytest.mark.parametrize("tag", BUILT_IN)
def test_a_language_has_every_phrase_and_no_other(tag):
    assert locale_for(tag).data["phrases"].keys() == ENGLISH["phrases"].keys()


@pytest.mark.parametrize("tag", BUILT_IN)
def test_a_phrase_has_the_placeholders_of_the_english_one(tag):
    phrases = locale_for(tag).data["phrases"]
    shared = phrases.keys() & ENGLISH["phrases"].keys()
    assert [key for key in shared if not phrases[key].strip()] == []
    assert [
        key for key in shared if placeholders(phrases[key]) != placeholders(ENGLISH["phrases"][key])
    ] == []


@pytest.mark.parametrize("folder", sorted(DATA.iterdir()), ids=lambda folder: folder.name)
def test_no_phrase_is_written_in_two_files(folder):
    keys = [key for path in folder.glob("*.yaml") for key in YAML(typ="safe").load(path).get("phrases", {})]
    assert {key for key in keys if keys.count(key) > 1} == set()


@pytest.mark.parametrize("tag", BUILT_IN)
@pytest.mark.parametrize(
    "section",
    ["talk", "commands", "small_talk", "signs", "sentences", "options", "field_words", "messages"],
)
def test_a_language_has_every_kind_of_talk(tag, section):
    assert locale_for(tag).data[section].keys() == ENGLISH[section].keys()


@pytest.mark.parametrize("tag", BUILT_IN)
def test_no_other_role_shadows_a_way_of_saying_i_dont_know(tag):
    """Without its accent "no sé" is also a negation, and would be a sure no."""
    talk = locale_for(tag).data["talk"]
    unknown = lexicon_of({True: talk[Role.UNKNOWN]})
    for role in (Role.YES, Role.NO, Role.RIGHT, Role.WRONG, Role.NOT, Role.NOT_AFTER):
        for phrase in spellings(talk[role]):
            said = Utterance(phrase)
            assert not ((hit := unknown.at(said, 0)) and hit.end == len(said)), phrase


@pytest.mark.parametrize("tag", BUILT_IN)
def test_every_kind_of_word_is_both_listed_and_used(tag):
    data = locale_for(tag).data
    used = re.findall(r"<(\w+)>", str([data["commands"], data["small_talk"], data["signs"]]))
    assert set(used) == data["kinds"].keys()
