phrases:
  not_allowed: 申し訳ございません、そのご回答はお受けできません。

characters_per_second: 6
# Only kana can be compared: how kanji are read is not known here.
sound_alike:
  - ['[ ーっッ]', '']
  - ['ぢ', 'じ']
  - ['づ', 'ず']
  - ['ょ', 'よ']
  - ['ゅ', 'ゆ']
  - ['ゃ', 'や']
  - ['(?<=[おこそとのほもよろごぞどぼぽ])[うお]', '']
  - ['(?<=[えけせてねへめれげぜでべぺ])[いえ]', '']
