calendar:
  orders: [YMD, MDY, DMY]
  mixed_orders: false
  clock: 24
  spoken_times:
    - [0, "午前{hour}時", "午前{hour}時{minute}分"]
    - [12, 正午, "昼の12時{minute}分"]
    - [13, "午後{hour12}時", "午後{hour12}時{minute}分"]
  part_names: {D: 日, M: 月, Y: 西暦の年}
  among_digits: {0: [まる], "": [の]}
  date_hints: [今日, 明日, 明後日, 昨日, 来週]
  time_hints: [午前, 午後, 時半, 正午]

quantities:
  day_of_week: {1: 月, 2: 火, 3: 水, 4: 木, 5: 金, 6: 土, 7: 日}
  weekday: <weekday:day_of_week> 曜 [日]
  weekday_after: "[の] <weekday>|（ <weekday:day_of_week> ）"
  offset:
    -2: 一昨日|おととい|おとつい
    -1: 昨日|きのう|(昨夜|昨晩|ゆうべ) <part=night>
    0: 今日|きょう|本日|(今夜|今晩) <part=night>|今朝 <part=morning>
    1: 明日|あした|あす|明晩 <part=night>|明朝 <part=morning>
    2: 明後日|あさって
    3: 明々後日|明明後日|しあさって
  holiday: {1/1: 元日|元旦, 2/14: バレンタインデー, 7/7: 七夕, 12/24: クリスマスイブ, 12/25: クリスマス, 12/31: 大晦日|大みそか}
  era: {1868: 明治, 1912: 大正, 1926: 昭和, 1989: 平成, 2019: 令和}
  era_letter: {1912: T, 1926: S, 1989: H, 2019: R}
  week: {-2: 先々週, -1: 先週, 0: 今週, 1: 来週, 2: 再来週}
  month_shift: {-2: 先々月, -1: 先月, 0: 今月, 1: 来月, 2: 再来月}
  year_shift: {-2: 一昨年|おととし, -1: 去年|昨年, 0: 今年, 1: 来年, 2: 再来年}
  which: {this: この, coming: 今度の, next: 次の, last: この前の|前の}
  unit: {day: "日 [間]", week: "週 [間]", month: "(か|ヶ|ヵ|カ|ケ|箇) 月", year: 年}
  span: (<count:1-999>|数 <count=3> <unsure=yes>) <unit> [[と] <days:1-31> 日]
  native_day: {1: ついたち, 2: ふつか, 3: みっか, 4: よっか, 6: むいか, 7: なのか, 8: ようか, 9: ここのか, 10: とおか, 20: はつか}

  year: ((<era>|<era:era_letter>) (<year:1-64>|元 <year=1>)|[西暦] <year:100-2199>|<year:00-99>) 年|<year_shift>
  month: <month:1-12> 月|<month_shift>
  day: <day:1-31> 日|<day:native_day>
  calendar_day:
    - "[<year> [の]] <month> [の] (<day>|末 [日] <day=-1>) [生まれ]"
    - "[<year> [の]] <holiday>"
    - "[<era>|<era:era_letter>] <digit_date>"
    - (今月末 <month_shift=0>|来月末 <month_shift=1>|月末 <month_shift=0>) <day=-1>
  nth_weekday: (第 <nth:1-5>|最終 <nth=-1>|最後 <nth=-1>) [の] <weekday>
  anchor: <offset>|<calendar_day>|<day>|[<which>|<week> [の]] <weekday>
  date:
    - "[<offset> [の]] <calendar_day> [<weekday_after>]"
    - (<day>|<short_digit_date>) <weekday_after>|<weekday> [の] <day>
    - "[<which>|<week> [の]|[今から] <week:1-52> 週 [間] (後|先) の] <weekday>"
    - "[<year> [の]] <month> [の] <nth_weekday>"
    - <offset> [の] <weekday>|<offset>
    - "[<offset> (の|から)|今から] <span> (後|先|前 <direction=-1>)|今から <span> <unsure=yes>"
    - <year> [の] <month>
    - <anchor> の ((翌日|次の日|あくる日) <count=1>|翌々日 <count=2>|((前日|前の日) <count=1>|前々日 <count=2>) <direction=-1>) <unit=day>
    - <anchor> (の|から) <span> (後|先|前 <direction=-1>)
    - (来週 <count=1>|再来週 <count=2>|先週 <count=1> <direction=-1>) の <offset> <unit=week>
    - (来年 <count=1>|(去年|昨年) <count=1> <direction=-1>) の <offset> <unit=year> <unsure=yes>
    - 次の次の <weekday> <which=coming> <count=1> <unit=week> <unsure=yes>
  bare_date:
    - <day> <marked=yes>
    - <short_digit_date>
    - <nth_weekday> <month_shift=0> <unsure=yes>
    - (翌日|次の日) <offset=1> <unsure=yes>|前日 <offset=-1> <unsure=yes>
    - <day:1-31> <alone=yes> <unsure=yes>
    - (<month:1-12> 月|<year>) <weak=yes>
  before_date: その|(週|次|前|後|翌週|翌月|明け|連休|<week>|<month_shift>|<year_shift>) の|毎週|毎月|隔週
  after_date: の (翌|前|後|次|週|あと)|明け|イブ
  partial_date: "[<year> [の]] <month> の|<week> の"
  partial_time: <part> の

  part:
    am: 午前 [中]|am
    pm: 午後|pm
    morning: 朝|早朝|明け方|未明
    midday: "[お] 昼 [間]|昼食時"
    evening: 夕方|晩
    night: 夜|夜中|深夜|真夜中
  kana_hour: {1: いちじ, 2: にじ, 3: さんじ, 4: よじ, 5: ごじ, 6: ろくじ, 7: しちじ|ななじ, 8: はちじ, 9: くじ, 10: じゅうじ,
    11: じゅういちじ, 12: じゅうにじ}
  # Hours past 24 belong to the night before.
  face:
    - (<hour:0-29> 時|<hour:kana_hour>) [(半|はん) <minute=30>|<before:1-30> 分前|<minute:0-59> 分|<minute:00-59>] [<n:0-59> 秒]
    - <clock>|正午 <hour=12> <exact=yes>
  precision: ごろ|頃|ぐらい|くらい|ちょうど
  wait: <hours:1-23> 時間 [半 <minutes=30>|<minutes:1-59> 分]|<minutes:1-180> 分
  before_time: ""
  after_time: の [少し|ちょっと] (前|後|あと)
  time:
    - "[<part> [の]] <face> [<precision>]"
    - <face> (am <part=am>|pm <part=pm>)
    - <part>
    - "[今から] <wait> (後 <from_now=1>|前 <from_now=-1>)"
    - "[<part> [の]] <face> (の|から) <wait> (後 <from_face=1>|前 <from_face=-1>)"
  bare_time:
    - (<hour:0-24>|<hhmm:100-2359>|<dotted_clock>) [<precision>] <alone=yes>
    - (今|今すぐ|いま) <from_now=1> <alone=yes>

phrases:
  date_without_year: "{month}{day}日"
  date_with_year: "{year}年{month}{day}日"
  date_with_weekday: "{date}{weekday}"
  date_first_day: "1"
  date_hint: 「{example}」のように、日付でお答えください。
  date_hint_year: 「{example}」のように、年も含めてお答えください。
  date_digits: 「{example}」のように、年、月、日の順で入力してください。
  date_keys: 電話のボタンでも入力できます。{parts}の順に押し、最後にシャープを押してください。{example}なら、{keys}です。
  date_has_passed: "{date}はすでに過ぎています。"
  date_is_to_come: "{date}はまだ先の日付です。"
  date_too_long_ago: "{year}年では古すぎるようです。"
  date_range: "{min}から{max}までの日付でお願いします。"
  date_min: "{min}以降の日付でお願いします。"
  date_max: "{max}までの日付でお願いします。"
  time_hint: 「{example}」のように、時刻でお答えください。
  time_digits: 「{example}」のように、24時間制で入力してください。
  time_keys: 電話のボタンでも、24時間制の4桁で入力できます。{example}なら、{keys}です。
  time_range: "{min}から{max}の間でお願いします。"
  time_min: "{min}以降でお願いします。"
  time_max: "{max}まででお願いします。"
  time_has_passed: "本日の{time}はすでに過ぎています。"
  date_phrased: "{value}"
  time_phrased: "{value}"
  time_phrased_written: "{value}"
  time_phrased_one: "{value}"
