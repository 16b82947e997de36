numbers:
  words:
    0: [零, ゼロ]
    1: [一]
    2: [二]
    3: [三]
    4: [四]
    5: [五]
    6: [六]
    7: [七]
    8: [八]
    9: [九]
  scales:
    10: [十]
    100: [百]
    1000: [千]
    10000: [万]
    100000000: [億]
    1000000000000: [兆]
  ordinals: {}
  ordinal_endings: []
  ordinal_suffixes: [番目, つ目]
  joiners: []
  articles: []
  weak: []
  idioms: [一緒, 一応, 一旦, 一番, 一度, 一体, 一般, 一部, 一切, 一瞬, 一生, 万一, 万が一, 唯一, 同一, 統一, もう一回, 千葉, 九州, 四国,
    六本木, 八王子, 三重, 百貨店, 七夕, 一昨]
  figures: 〇一二三四五六七八九
  compounds: false
  units_first: false
  joined_tens: false
  tens_with_teens: []
