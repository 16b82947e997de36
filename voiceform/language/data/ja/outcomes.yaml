phrases:
  no_match: "申し訳ございません、登録内容と一致しません。"
  no_match_2: "恐れ入りますが、確認が取れませんでした。"
  unverified: "申し訳ございません、ご本人の確認が取れないため、先に進めません。直接お問い合わせください。"
  cannot_finish: "申し訳ございません、この項目がないと受付できないため、送信しておりません。直接お問い合わせください。"
  over_quota: "ありがとうございます。あいにく定員に達しましたので、ここで終了いたします。"
  thats_fine: "承知しました。"
  thats_fine_2: "かしこまりました。"
  dont_know_label: "わからない"
  refused_label: "答えたくない"
  day_is_full: "申し訳ございません、その日は空きがございません。"
  no_options: "申し訳ございません、ただいまご案内できる選択肢がございません。"
  no_longer_offered: "先ほどのご希望は、現在ご案内できません。"
  not_available: "申し訳ございません、そちらは承れません。"
  not_confirmed: "内容は保存しましたが、確認が取れなかったため、まだ確定しておりません。引き続き手続きを試みます。"
  being_sent: "ただいま送信中です。お手続きは以上です。"
  sent_as_it_is: "ここまでの内容を担当者に申し伝えました。"
  nobody_answered_sent: "申し訳ございません、担当者が出られませんでした。内容は、おつなぎできなかった旨とともに至急として送信しました。"
  any_entry: "{label}はございますか？"
  another_entry: "ほかにもございますか？"
  entry: "{label}{index}"
  entry_heading: "{entry}："
  in_entry: "{value}です。"
  of_entry: "{entry}の{label}"
  add_entry: "{entry}を追加"
  drop_entry: "{entry}を削除"
  offer_remove_entry: "{entry}を削除してよろしいですか？"
  entry_removed: "削除しました。"
  entry_needed: "削除はできませんが、変更はできます。"
  no_such_entry: "その番号のものはございません。"
  no_more_entries: "申し訳ございません、これ以上は追加できません。"
  photo_hint: "写真をお送りください。"
  one_photo: "写真{count}枚"
  photos: "写真{count}枚"
  photo_by_text: "写真のお願いをショートメッセージでお送りします。お電話のあとにご返信ください。"
  photo_impossible: "写真をお願いしたいのですが、この番号にはメッセージを送れません。"
  photo_received: "写真を受け取りました。"
  too_many_photos: "これ以上は受け取れないため、先に届いた写真のみ保存しました。"
  no_photo_wanted: "ここでは画像などの添付ファイルを受け取れないため、保存していません。"
  photo_too_large: "画像が大きすぎるため、保存していません。10MB未満のものをお送りください。"
  photo_not_a_picture: "受け取れる形式の画像ではないため、保存していません。JPEG、PNG、GIF、WebP、HEICの写真をお送りください。"
  photo_unfetchable: "画像が届きませんでした。もう一度お送りください。"
  photo_no_room: "現在これ以上写真を保存できないため、この写真は保存していません。"
  photo_not_kept: "（添付ファイル、保存なし）"
  photo_request: "{question} 写真を添えてご返信ください。"
  photos_received: "ありがとうございます。写真を受け取りました。"
  photo_added: "送信済みのフォームに追加しました。"

refusing: [答えたくない, 答えたくありません, 言いたくない, 言いたくありません, お答えできません, 答えられません, ノーコメント, 控えさせてください]

entries:
  the: []
  nouns: [の人, の方, の子, のもの]
  numbered: []
  counters: [人目, 名目, 件目, 個目, 匹目, 台目]
  verbs: [は, が, の, を]
  last: [最後]
  previous: [前の人, さっきの人, 一つ前]
  this: [この人, これ]
  remove: ["(削除|取り消し)(して|で|)", 消して, 外して, 除いて, なしで]
  add: ["もう(一人|1人|ひとり|一つ|1つ|ひとつ|一件|一匹)(います|あります|いました|)", "追加(して|したい|で|)", "(一人|1人|一つ)忘れ(ていました|てました|ました)"]
  none_left: [以上, "(これ|それ)で全(部|員)", "もう(いません|ありません|いない|ない)", "(他|ほか)(には|に|は)(いません|ありません)"]
  particles: [さん, くん, ちゃん, ください, リストから]
