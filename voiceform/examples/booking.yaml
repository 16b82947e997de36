# A restaurant booking, in English and Japanese.
title: {en: Italiano table booking, ja: イタリアーノのご予約}
purpose: Take a table booking, with any allergies the kitchen must know about.
languages: [en-US, ja-JP]
timezone: America/New_York
operator: "+12025550199"  # who takes the call when someone asks for a person
prohibited: [Do not ask for payment details.]

facts:  # said as written, when someone asks
  - name: parking
    about: {en: [parking, car park, where to park], ja: [駐車場, 駐車]}
    say:
      en: There is free parking behind the restaurant.
      ja: お店の裏に無料の駐車場がございます。
  - name: hours
    about: {en: [opening hours, when are you open, what time do you close], ja: [営業時間, 何時まで, 定休日]}
    say:
      en: We take tables from noon until 10 PM, every day but Monday.
      ja: 月曜日を除き、正午から午後10時までご予約を承ります。
  - name: diets
    about: {en: [vegetarian, vegan, gluten free], ja: [ベジタリアン, ヴィーガン, グルテンフリー]}
    say:
      en: We always have vegetarian, vegan and gluten-free dishes.
      ja: ベジタリアン、ヴィーガン、グルテンフリーのお料理もご用意しております。
  - name: access
    about: {en: [wheelchair, step free, accessible], ja: [車椅子, バリアフリー]}
    say:
      en: The dining room and the terrace are both step-free.
      ja: 店内、テラスともに段差はございません。

fields:
  - name: party_size
    type: integer
    label: {en: Guests, ja: 人数}
    question:
      en: How many people are coming?
      ja: 何名様でいらっしゃいますか？
    why:
      en: To find you a table of the right size.
      ja: 人数に合ったお席をご用意するためです。
    min: 1
    max: 12

  - name: day
    type: date
    label: {en: Day, ja: 日にち}
    question:
      en: What day would you like to come?
      ja: ご希望の日にちはいつですか？
    why:
      en: To check that we have a table.
      ja: 空席を確認するためです。
    when: future
    valid_if: weekday(day) != "monday"
    invalid:
      en: We are closed on Mondays.
      ja: 申し訳ございません、月曜日は定休日です。

  - name: time
    type: time
    label: {en: Time, ja: 時間}
    question:
      en: What time would you like the table?
      ja: 何時からのご予約にいたしますか？
    why:
      en: To have your table ready when you arrive.
      ja: ご来店に合わせてお席をご用意するためです。
    min: "12:00"  # opening hours, which also settle that "seven" is in the evening
    max: "22:00"

  - name: seating
    type: choice
    label: {en: Seating, ja: お席}
    question:
      en: Where would you like to sit?
      ja: お席はどちらがよろしいですか？
    why:
      en: To keep you a table where you would like it.
      ja: ご希望のお席をお取りするためです。
    options:
      - value: indoors
        label: {en: Indoors, ja: 店内}
        also: [inside, 室内, 屋内]
        say_back: {en: indoors, ja: 店内のお席}
      - value: terrace
        label: {en: Terrace, ja: テラス}
        also: [outside, outdoors, 屋外, 外]
        say_back: {en: on the terrace, ja: テラス席}

  - name: has_allergies
    type: yes_no
    label: {en: Allergies, ja: アレルギー}
    question:
      en: Does anyone have a food allergy?
      ja: 食物アレルギーをお持ちの方はいらっしゃいますか？
    why:
      en: So that the kitchen can cook safely for you.
      ja: 安全なお料理をお出しするためです。
    say_back: {en: with an allergy, ja: アレルギーあり}
    say_back_no: {en: with no allergies, ja: アレルギーなし}

  - name: allergies
    type: text
    label: {en: Foods to avoid, ja: アレルギーの内容}
    question:
      en: Which foods should we avoid?
      ja: どの食材にアレルギーがありますか？
    why:
      en: So that the kitchen can cook safely for you.
      ja: 安全なお料理をお出しするためです。
    ask_if: has_allergies
    criteria: Names each food.

  - name: name
    type: name
    label: {en: Name, ja: お名前}
    question:
      en: What name should we put the booking under?
      ja: ご予約のお名前をお願いいたします。
    why:
      en: To find your booking when you arrive.
      ja: ご来店の際にご予約を確認するためです。
    say_back: {en: "under the name {value}", ja: "お名前は{value}様"}
