"""Why a message did not get through. The outbox keeps the code, and these are its words for the owner."""

_WORDS = {
    # Our own rules
    "no_sender": "there is no number to send from: set VOICEFORM_SMS_FROM",
    "no_twilio": "there is no Twilio account: set TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN",
    "opted_out": "the number has opted out",
    "landline": "not a mobile number",
    "country": "the number's country is not in VOICEFORM_SMS_COUNTRIES",
    "links_per_number": "VOICEFORM_LINKS_PER_NUMBER is used up",
    "texts_per_number": "VOICEFORM_TEXTS_PER_NUMBER is used up",
    "texts_per_day": "VOICEFORM_TEXTS_PER_DAY is used up",
    "wrong_number": "someone on this phone said that it is a wrong number",
    "unverified": "the same person has just failed the identity check",
    "do_not_call": "the number is on the do-not-call list",
    # Campaigns
    "calls_per_number": "VOICEFORM_CALLS_PER_NUMBER is used up",
    "premium": "a premium-rate number",
    "over_quota": "their quota is full",
    "no_hours": "the hours never hold in all the time zones that the number may be in",
    "no_public_url": "Twilio could not reach this server: set VOICEFORM_PUBLIC_URL",
    "bad_public_url": "Twilio refused VOICEFORM_PUBLIC_URL",
    "bad_sender": "the number to call or text from is not one of this Twilio account's",
    "blocked_number": "Twilio will not call this number",
    "trial_account_calls": "a Twilio trial account cannot run a form: upgrade it",
    "all_blocked": "Twilio blocked many calls in a row: check the account's customer profile",
    "all_failed": "many calls in a row failed: check the list's country, and Twilio's call log",
    "all_lost": "many calls in a row got no answer from Twilio, and are not in its log",
    "all_unheard": "many calls in a row were picked up, but Twilio never reached VOICEFORM_PUBLIC_URL",
    # Any message
    "no_courier": "nothing is set up to send a {}",
    "erased": "the session has been erased",
    "late": "it was not sent in time",
    "interrupted": "the process stopped while sending it",
    "no_answer": "no answer came ({})",
    "other": "{}",  # from a database of format 1, which kept words
    # Texts
    "carrier_unreachable": "Twilio could not be reached",
    "carrier_refused": "Twilio refused it",
    "credentials": "Twilio refused TWILIO_ACCOUNT_SID or TWILIO_AUTH_TOKEN",
    "too_fast": "too many requests at once",
    "invalid_number": "not a valid number",
    "geo_permissions": "the country is not enabled in Twilio's geo permissions",
    "trial_account": "the Twilio account is a trial, or has no compliance profile: upgrade it, or add "
    "the profile in Twilio's Trust Hub",
    "trial_account_texts": "a Twilio trial account cannot send texts in our own words: upgrade it",
    "handset_unreachable": "the handset cannot be reached",
    "number_blocks_us": "the number blocks our texts",
    "unknown_number": "the carrier does not know the number",
    "spam": "the carrier filtered it as spam",
    "unregistered": "the sender is not registered for US texting (A2P 10DLC)",
    "pumping": "Twilio suspects SMS pumping",
    # E-mail
    "no_smtp_url": "there is no mail server: set VOICEFORM_SMTP_URL",
    "bad_smtp_url": "VOICEFORM_SMTP_URL is not like smtps://name:password@host:465 (or smtp+starttls://, or "
    "smtp://), with any / ? # in the password percent-encoded",
    "bad_mail_from": "VOICEFORM_MAIL_FROM is not an e-mail address",
    "smtp_unreachable": "the mail server could not be reached ({})",
    "smtp_sign_in": "the mail server refused the name or password in VOICEFORM_SMTP_URL",
    "smtp_wants_sign_in": "the mail server wants TLS or a sign-in first: write VOICEFORM_SMTP_URL like "
    "smtp+starttls://name:password@host",
    "smtp_password_ascii": "the name and password in VOICEFORM_SMTP_URL can hold only ASCII: choose another",
    "smtp_unsupported": "the mail server does not offer the TLS or sign-in that VOICEFORM_SMTP_URL needs",
    "smtp_tls": "the mail server's TLS certificate or handshake was not accepted: use the host name on its "
    "certificate, with smtps:// for port 465 and smtp+starttls:// for 587",
    "smtp_ascii": "the mail server takes only addresses in ASCII",
    "smtp_recipient": "the mail server turned down the address (code {})",
    "smtp_sender": "the mail server turned down VOICEFORM_MAIL_FROM (code {})",
    "smtp_message": "the mail server turned down the message (code {})",
    # Posts
    "bad_secret": "VOICEFORM_WEBHOOK_SECRET is not whsec_ followed by base64",
    "receiver_tls": "the receiver's TLS certificate or handshake was not accepted",
    "receiver_malformed": "the receiver's answer is not the JSON that is expected",
    "receiver_key": "`{}` in the receiver's answer has the wrong shape, or is too long",
    "receiver_known": "the receiver's answer has a known value that is not valid: {}",
    "receiver_refusal": "the receiver's `refuse` names no field that can be asked again",
    "receiver_refused": "the receiver refused it after the respondent had gone, so they need a call back",
    "receiver_slow": "the receiver did not answer in time",
    "receiver_too_long": "the receiver's answer is too long",
    "receiver_gone": "the receiver answered 410, which asks for no more tries",
    "receiver_redirects": "the receiver answered {}, and redirects are not followed: give the final URL",
    "receiver_status": "the receiver answered {}",
    "played": "an error, in a trial",
    "trial": "a trial does not reach your system, unless VOICEFORM_TRIALS_REACH lets it",
}


def is_one(cause: str) -> bool:
    return cause in _WORDS


def in_words(cause: str, detail: str | None = None) -> str:
    """The detail is the other side's number for the error, or the name of an exception."""
    words = _WORDS[cause]
    return f"{words} (error {detail})" if detail and "{}" not in words else words.format(detail)
