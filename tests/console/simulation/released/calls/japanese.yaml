format: 1
about: The booking in Japanese.
now: '2027-03-02T17:00:00-05:00'
agents: off
form: booking

steps:
  - call:
    hear:
      - Hello, this is the automated assistant for Italiano table booking.
      - For English, press 1.
      - 日本語をご希望の方は2を押してください。

  - press: "2"
    hear:
      - お電話ありがとうございます。イタリアーノのご予約の自動受付です。
      - 何名様でいらっしゃいますか？

  - say: 4人です。
    hear:
      - ご希望の日にちはいつですか？

  - say: 今週の金曜日でお願いします。
    hear:
      - 何時からのご予約にいたしますか？

  - say: 夜の7時半。
    hear:
      - お席はどちらがよろしいですか？
      - お話しいただくか、店内は1、テラスは2を押してください。

  - say: テラスで。
    hear:
      - 食物アレルギーをお持ちの方はいらっしゃいますか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: いいえ、ありません。
    hear:
      - ご予約のお名前をお願いいたします。

  - say: 田中です。
    hear:
      - お名前：田中。こちらでよろしいですか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: はい。
    hear:
      - 内容を確認します。
      - 人数：4。
      - 日にち：3月5日金曜日。
      - 時間：午後7時30分。
      - お席：テラス。
      - アレルギー：いいえ。
      - 以上でお間違いないですか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: はい、大丈夫です。
    hear:
      - ありがとうございました。内容を受け付けました。
      - 受付番号は<reference>です。
      - 失礼いたします。
    ends: true

result:
  status: completed
  answers:
    party_size: 4
    day: '2027-03-05'
    time: 19:30
    seating: terrace
    has_allergies: false
    name: 田中
