"""Plays Twilio's ConversationRelay: its TwiML, its socket, its voice and its recogniser."""
