phrases:
  not_allowed: Sorry, we can't accept that answer.
