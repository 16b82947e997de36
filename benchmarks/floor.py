"""The least that a turn can cost: a signature, one commit and TwiML, on the product's server and store."""

import os
import sys

from flask import Flask, Response, request
from twilio.twiml.voice_response import VoiceResponse

from benchmarks.servers import PUBLIC_URL
from console.setup.server import listen, serve
from voiceform.settings import Settings
from voiceform.store.engines import open_database
from webhooks.signatures import require_signature


def create_floor() -> Flask:
    app = Flask("floor")
    app.config.update(PUBLIC_URL=PUBLIC_URL, TWILIO_TOKENS=(os.environ["TWILIO_AUTH_TOKEN"],))
    database = open_database(Settings.load())
    with database.write() as db:
        db.execute("CREATE TABLE heard (call TEXT, words TEXT)")

    @app.post("/voice/booking")
    def turn() -> Response:
        require_signature()
        with database.write() as db:
            db.execute(
                "INSERT INTO heard VALUES (?, ?)", [request.form["CallSid"], request.form.get("SpeechResult")]
            )
        twiml = VoiceResponse()
        twiml.gather(input="dtmf speech", action=f"{PUBLIC_URL}/voice/booking").say(
            "What day would you like?"
        )
        return Response(str(twiml), mimetype="text/xml")

    return app


if __name__ == "__main__":
    serve(create_floor(), listen("127.0.0.1", int(sys.argv[1])))
