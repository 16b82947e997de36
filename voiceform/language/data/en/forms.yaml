phrases:
  not_allowed: Sorry, we can't accept that answer.

# For `voiceform check`: the pace of the voice, and rewrites after which words that sound alike are equal.
characters_per_second: 15
sound_alike:
  - ['\b(two|too|to)\b', '2']
  - ['\b(four|fore|for)\b', '4']
  - ['\b(one|won)\b', '1']
  - ['\b(eight|ate)\b', '8']
  - ['\b1([3-9])\b', '\g<1>0']  # fifteen and fifty
  - ['teen\b', 'ty']
  - ['(?<!\S)[bdptv](?!\S)', 'B']
  - ['(?<!\S)([aeiou])(?!\S)', '\1#']
  - ['a#', 'A']
  - ['i#', 'I']
  - ['\b[kg]n', 'n']
  - ['\bwr', 'r']
  - ['wh', 'w']
  - ['ph', 'f']
  - ['(?<=[aeiou])gh', '']
  - ['mb\b', 'm']
  - ['s?c(?=[eiy])|z', 's']
  - ['ck|c(?!h)|q', 'k']
  - ['x', 'ks']
  - ['([aeiouy][^aeiouy ]+)e(s?)\b', '\1\2']  # a silent e
  - ['[aeiou][aeiouyw]*|(?<=[a-z])y', 'a']  # vowels are what a bad line loses first
  - ['([a-z])\1', '\1']
