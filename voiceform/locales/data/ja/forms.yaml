phrases:
  not_allowed: 申し訳ございません、そのご回答はお受けできません。
