# A restaurant booking, in English and Japanese.
title: {en: Italiano table booking, ja: イタリアーノのご予約}
purpose: Take a table booking, with any allergies the kitchen must know about.
languages: [en-US, ja-JP]
timezone: America/New_York
operator: "+12025550199"  # who takes the call when someone asks for a person
prohibited: [Do not ask for payment details.]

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
      - {value: indoors, label: {en: Indoors, ja: 店内}, also: [inside, 室内, 屋内]}
      - {value: terrace, label: {en: Terrace, ja: テラス}, also: [outside, outdoors, 屋外, 外]}

  - name: has_allergies
    type: yes_no
    label: {en: Allergies, ja: アレルギー}
    question:
      en: Does anyone have a food allergy?
      ja: 食物アレルギーをお持ちの方はいらっしゃいますか？
    why:
      en: So that the kitchen can cook safely for you.
      ja: 安全なお料理をお出しするためです。

  - name: allergies
    type: text
    label: {en: Which allergies, ja: アレルギーの内容}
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
