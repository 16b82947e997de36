"""Twilio's protocol, translated to and from turns."""
