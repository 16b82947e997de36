phrases:
  not_allowed: Diese Antwort können wir leider nicht annehmen.
