"""The owner's Twilio account, and phone numbers as the owner types them."""
