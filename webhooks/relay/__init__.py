"""Streamed calls, by Twilio's ConversationRelay. Start at floor.py, which takes the turns."""
