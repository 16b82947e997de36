"""One booking that every benchmark's callers make, and a stand-in model that understands them."""

from datetime import date, timedelta
from typing import Any

from tests.support.model_server import agreeable

# Far enough ahead for any time zone, and never the Monday on which the restaurant is closed.
DAY = date.today() + timedelta(days=9 - date.today().weekday())
DAY_IN_WORDS = f"{DAY:%B} {DAY.day}"
ANSWERS = {
    "party_size": 2,
    "day": DAY.isoformat(),
    "time": "19:00",
    "seating": "terrace",
    "has_allergies": True,
    "allergies": "peanuts",
    "name": "Ann Lee",
}
# What is said to each question, by a word of its own.
REPLIES = {
    "For English": "English",
    "Which language": "English",
    "Is that right": "Yes.",
    "Did I get that right": "Yes.",
    "Is that all correct": "Yes, that's right.",
    "How many people": "Two of us, please.",
    "What day": f"On {DAY_IN_WORDS}.",
    "What time": "At seven in the evening.",
    "Where would": "On the terrace.",
    "Does anyone": "Yes.",
    "Which foods": "peanuts",
    "What name": "My name is Ann Lee.",
}
VAGUE = "Just me and Sam."


def question_in(text: str) -> str:
    text = text.replace("Did I get that right", "Is that right")
    text = text.replace("Is all of that right", "Is that all correct")
    return next((question for question in REPLIES if question in text), "")


def model(request: Any) -> Any:
    if request.agent == "reviewer" and request.data["exchange"][-1]["reply"] == VAGUE:
        return {"accept": {"answers": [{"field": "party_size", "value": "2", "quote": VAGUE}]}}
    return agreeable(request)
