phrases:
  not_allowed: Diese Antwort können wir leider nicht annehmen.

characters_per_second: 15
sound_alike:
  - ['a[iy]|ey', 'ei']
  - ['ph|v', 'f']
  - ['(?<=[aeiou])h', '']
  - ['ie', 'i']
  - ['dt|th|d\b', 't']
  - ['ck|g\b', 'k']
  - ['tz', 'z']
  - ['([a-z])\1', '\1']
  - ['juli', 'juni']
