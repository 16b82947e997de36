phrases:
  notice_submitted: "{title}：新しい回答 {code}"
  notice_urgent: "【緊急】{title}：{code}"
  notice_number: "発信元 {number}"
  notice_said: "発言：「{words}」"
  notice_call_back: "折り返し確認が必要です：{labels}"
  notice_unresolved: "聞き取れませんでした（「{words}」）"
  notice_unconfirmed: "{value}（未確認）"
  notice_audit: "自動チェック："
