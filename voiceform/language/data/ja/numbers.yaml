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
  suffix_follows: {}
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
  not_nouns: []
  plural_endings: []
  not_plurals: []
  units:
    people: "{number}名様"
    adults: "大人{number}名様"
    children: "お子様{number}名"
    tickets: "{number}枚"
    seats: "{number}席"
    rooms: "{number}部屋"
    nights: "{number}泊"
    days: "{number}日間"
    age: "{number}歳"

quantities:
  padding: えっと|えーと|ええと|えー|あの|あのー|はい|じゃあ|では|です|で|だけ|かな|ね|お願いします|おねがいします
  idiom:
    - 今日は (どうも|ありがとう)|今晩は (どうも|ありがとう)
    - (それで|で|もう) 十分 (です|だ)
    - 一日 (中|じゅう)|一時 (的|停止|保留)
    - <n:1-99> (階|丁目|番地|号室)
    - 今日は (元気|いい天気|暑い|寒い)|<n:1-10> (分|秒) [だけ|ほど] 待って
  minus: マイナス <minus=yes>|<dash>
  times: {12: ダース, 1000: 千|k, 10000: 万, 1000000: 百万|m, 100000000: 億}
  quantity:
    - "[<minus>] <figure> [(点|てん) <decimals>] [<times>]"
    - 半 ダース <whole=6>|<whole:1-99> ダース 半 <hundredths=50> <times=12>|(氷点下|零下) <figure> <minus=yes>
  counted:
    people: 人|名 [様|さま]|にん|めい|席|枚
    groups: 組|家族
    days: 日間
    nights: 泊 [<n:2-31> 日]
    rooms: 部屋|室
    years: 歳|才|年間
    weeks: 週間
    months: (か|ヶ|ヵ|カ|ケ|箇) 月 [間]
    hours: 時間
    minutes: 分間
    percent: パーセント|%
    seconds: 秒間
    centimetres: cm|センチ [メートル]
    metres: メートル
    kilometres: km|キロメートル
    miles: マイル
    grams: g|グラム
    kilograms: kg|キログラム
    pounds: lb|lbs
    millilitres: ml|ミリリットル
    litres: リットル
    kilos: キロ
  also_a_unit: {metres: m, kilometres: k, pounds: ポンド}
  things: テーブル|卓|品|皿|箱
  currency:
    JPY: 円|えん|¥|jpy
    USD CAD AUD: $|ドル
    USD: usd|米ドル
    EUR: €|eur|ユーロ
    GBP: £|gbp|[英国] ポンド
  native_people: {1: ひとり, 2: ふたり, 3: さんにん, 4: よにん, 5: ごにん}
  native_things: {1: ひとつ, 2: ふたつ, 3: みっつ, 4: よっつ, 5: いつつ, 6: むっつ, 7: ななつ, 8: やっつ, 9: ここのつ}
  kana: {0: れい, 1: いち, 2: に, 3: さん, 4: よん, 5: ご, 6: ろく, 7: なな|しち, 8: はち, 9: きゅう, 10: じゅう, 100: ひゃく}
  amount:
    - (子供|子ども|こども) [が|は] <quantity> (人|名) <counted=children>
    - "[大人 [が|は]] <quantity> <counted> [半 <hundredths=50>]"
    - (あと|もう) <quantity> <counted> <unsure=yes>|<quantity> <counted> [を] (追加|増) <unsure=yes>
    - <whole:native_people> <counted=people>
    - (私|わたし|自分) だけ <whole=1> <counted=people>
    - <quantity> (つ|個|点)|<whole:native_things>
    - <quantity> (本|台|回|件|冊|杯|匹) <counted=things>
    - "[<minus>] <currency> <quantity>"
    - <quantity> <currency> [<cents:1-99> セント]
    - (私|自分) (を|も) (含めて|入れて) <quantity> (人|名) <counted=people>
  bare_amount:
    - <quantity>
    - <quantity> 日 <counted=days>
    - <quantity> 分 <counted=minutes>
    - <whole:kana> <alone=yes>
    - <quantity> 年 [半 <hundredths=50>] <counted=years> <article=yes>|半年 <whole=6> <counted=months> <article=yes>
    - "[昭和|平成|令和] <figure> 年 [の] 生まれ <counted=birth> <marked=yes>"
  before_amount: 数|何|分の|昭和|平成|令和
  after_amount: 半|分の|の半分|倍|数|代|前半|後半|半ば|ちょっと|余り|割
  before_limit: <less_than>|>|≥|≤
  after_limit: +|以上|以下|未満|以内|超|過ぎ|より|まで|弱|強
  before_age: (もうすぐ|来月|来週|来年|明日|今度) [で]
  after_age: になります|になる
  relation: 妻|夫|主人|家内|嫁|旦那|彼|彼女|彼氏|息子|娘|母|父|兄|姉|弟|妹|祖母|祖父|赤ちゃん
  relations: 子供|子ども|こども|小人|幼児|小学生|友人|友達|同僚|孫|息子|娘|赤ちゃん
  persons: <size:1-99> (人|名) [様]|<size:native_people>
  member:
    - (私|わたし|僕|自分|俺) <speaker=yes>|[私たち] 夫婦 [<n:2-2> 人] <size=2> <speaker=yes>
    - (<relation>|両親 <size=2>) <companion=yes> <own=yes>
    - <relations> [が|は] <persons> <companion=yes>
    - 大人 [が|は] <persons>
    - (子供|子ども|こども|友人|友達|同僚|家族) [たち|達] <uncounted=yes>
  member_link: と|や|+|プラス|それと|それから|あと
  topic:
    people: 人数|何名|何人|名様
    adults: 大人
    children: 子供|子ども|お子様
    tickets: 枚数
    seats: 席数
    days: 日数|何日間
    nights: 泊
    rooms: 部屋数|室数|何部屋
    age: 年齢|何歳|おいくつ
    years: 年数
    weeks: 週間
    months: (か|ヶ) 月|月数
    hours: 何時間|時間数
    minutes: 何分|分数
    percent: 割合|パーセント|%
    birth: 生年月日|誕生日|生まれ
    uncounted: 評価|満足度|番号
    centimetres: センチ
    kilometres: キロメートル
    kilograms: キログラム
  telling_question: 何|人数|年齢|生年月日|生まれ|おいくつ|<counted> (で|単位)
  how_many: ""
  asks_limit: 予算|上限|下限|最大|最低|まで
  omits_speaker: 同伴|お連れ|同行|以外|ほかに|他に
  general_word: 日|日付|日にち|日時|時間|時刻|ご|お|の|予約|希望|来店
  start_word: 到着|開始|受取|受け取り|チェックイン

phrases:
  number_hint: 「{example}」のように、数字でお答えください。
  number_hint_range: "{min}から{max}までの数字でお答えください。"
  number_digits: 「{example}」のように、数字だけで入力してください。
  number_key: 電話の数字ボタンを押していただくこともできます。
  number_keys: 電話のボタンでも入力できます。最後にシャープを押してください。
  number_keys_decimal: 電話のボタンでも入力できます。小数点には米印を使い、最後にシャープを押してください。
  number_whole: 整数でお願いします。
  number_places: 小数点以下は{places}桁まででお願いします。
  number_range: "{min}から{max}の間でお願いします。"
  number_min: "{min}以上でお願いします。"
  number_max: "{max}以下でお願いします。"
  number_negative: マイナス{number}
