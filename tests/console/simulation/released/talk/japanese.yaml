format: 1
now: '2026-12-29T03:27:27+00:00'
agents: off
form: ../languages.yaml

steps:
  - call:
    from: '+13035550118'
    hear:
      - Hola, le atiende el asistente automático de Club.
      - Para Español, pulse 1.
      - Pour continuer en Français, tapez 2.
      - Für Deutsch drücken Sie die 3.
      - 日本語をご希望の方は4を押してください。

  - press: "4"
    hear:
      - お電話ありがとうございます。Clubの自動受付です。
      - Dayを教えてください。

  - say: えー
    hear:
      - 申し訳ございません、うまく理解できませんでした。
      - Dayを教えてください。「1月21日」のように、日付でお答えください。

  - silence:
    hear:
      - 申し訳ございません、お声が聞こえませんでした。
      - Dayを教えてください。「1月21日」のように、日付でお答えください。

  - say: 明日
    hear:
      - Kindを教えてください。
      - お話しいただくか、Tennisは1、Golfは2を押してください。

  - press: "2"
    hear:
      - Nameを教えてください。

  - say: 田中です
    hear:
      - Name：田中。こちらでよろしいですか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: いいえ
    hear:
      - 失礼いたしました。
      - Nameを教えてください。お名前の読みを、一文字ずつ区切ってお話しください。

  - say: 中田です
    hear:
      - Name：中田。こちらでよろしいですか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: はい
    hear:
      - 内容を確認します。
      - Day：12月30日水曜日。
      - Kind：Golf。
      - 以上でお間違いないですか？
      - 「はい」か「いいえ」、または1か2でお答えください。

  - say: はい
    hear:
      - ありがとうございました。内容を受け付けました。
      - 受付番号は<reference>です。
      - 失礼いたします。
    ends: true

result:
  status: completed
  answers:
    day: '2026-12-30'
    kind: Golf
    name: 中田
