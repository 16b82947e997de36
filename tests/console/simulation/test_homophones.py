import pytest

from console.simulation.rehearse.homophones import homophones
from voiceform.fields import MenuItem
from voiceform.language import locale_for

SAME = (
    "Flour/Flower Sail/Sale Right/Write Meat/Meet Pear/Pair Son/Sun Two/Too Night/Knight Male/Mail Week/Weak"
)
SAME += (
    " Sea/See Steak/Stake Peace/Piece Cereal/Serial Road/Rode Red/red! Eight/Ate Four/For Buy/Bye Sell/Cell"
)
CLOSE = "Bike/Book Well/Wall Rice/Rose Sheep/Shop Bad/Bed Goat/Gate Cow/Key 13/30 B/D Tin/Ten Hot/Hat"


@pytest.mark.parametrize("pair", [*SAME.split(), *CLOSE.split()])
def test_only_options_that_sound_the_same_are_confused(pair):
    menu = tuple(MenuItem(label, label) for label in pair.split("/"))
    assert homophones(menu, locale_for("en-US")) == ([list(menu)] if pair in SAME.split() else [])
