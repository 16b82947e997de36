"""The table plan behind restaurant.yaml. Bookings are kept in memory.

Give it the same VOICEFORM_WEBHOOK_SECRET as voiceform, and run: flask --app restaurant_server run --port 8100
"""

import os
import threading
from typing import Any

from flask import Flask, abort, request
from standardwebhooks import Webhook

TIMES = {"18:00": "6 PM", "19:30": "7:30 PM", "21:00": "9 PM"}
SEATS = 8  # at each of those times

app = Flask(__name__)
webhook = Webhook(os.environ["VOICEFORM_WEBHOOK_SECRET"])
bookings: dict[str, dict[str, Any]] = {}  # by webhook-id, so that a post that is tried again books once
lock = threading.Lock()


def signed_values() -> Any:
    try:
        return webhook.verify(request.get_data(), dict(request.headers))["data"]["values"]
    except Exception:
        abort(401)


def has_room(wish: dict[str, Any], time: str) -> bool:
    taken = [
        each["party_size"] for each in bookings.values() if (each["day"], each["time"]) == (wish["day"], time)
    ]
    return bool(sum(taken) + wish["party_size"] <= SEATS)


@app.post("/free")
def free() -> dict[str, Any]:
    wish = signed_values()
    with lock:
        options = [{"value": time, "label": label} for time, label in TIMES.items() if has_room(wish, time)]
    return (
        {"options": options} if options else {"refuse": {"field": "day", "say": "We are full on that day."}}
    )


@app.post("/book")
def book() -> dict[str, Any]:
    wish, post = signed_values(), request.headers["webhook-id"]
    if "time" not in wish:  # the caller was put through to a person instead
        return {}
    with lock:
        if post not in bookings:
            if not has_room(wish, wish["time"]):
                return {"refuse": {"field": "time", "say": "Sorry, that time has just been taken."}}
            bookings[post] = wish | {"ticket": f"J{len(bookings) + 1}"}
        return {"known": {"ticket": bookings[post]["ticket"]}}
