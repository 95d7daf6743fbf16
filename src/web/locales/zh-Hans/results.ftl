## Results and sharing

result-won = 胜
result-lost = 负
result-draw = 平
result-unfinished = 未完成
result-heading-won = 过关啦！
result-heading-full = 卡槽满了
result-heading-over = 本局结束
result-figures = 消除 { $cleared }/{ $total } 张 · { $time } · 道具 { $props } 次
result-again = 同一局再来
result-again-unranked = 再练这一局
result-new = 新的一局
result-next-puzzle = 下一个残局
result-puzzle-again = 再试一次
result-to-daily = 进入正式关（一次机会）
result-next-level = 下一关
result-level-again = 重新发牌再试
result-ranking = 查看排行
result-lobby = 选择游戏
result-replay = 观看回放
result-replay-share = 回放与分享
share = 分享
share-about = 打开链接就能挑战这一局，或看回放。
share-replay = 这一局的链接
share-challenge = 挑战链接：同一牌局，不显示你的走法
share-text = 可直接粘贴的文字，不含剧透
share-copy = 复制
share-hold = 长按即可复制。
share-copied = 已复制
share-by-hand = 请手动复制
share-sheet = 分享…
share-qr = 链接的二维码
share-portable = 通用链接
share-portable-about = 其中包含整局游戏，任何叠叠羊站点都能打开。
share-compare = 大家在这一局的成绩
share-more = 更多
share-later = 这一局对所有人开放后，才提供动图和嵌入代码。
share-gif = 动图（GIF）
share-gif-about = 适合不显示链接预览的聊天软件。
share-embed = 嵌入网页的代码
as-is = { $text }
joined = { $first } · { $second }
paste = 打开其他站点的链接
paste-about = 通用链接包含整局游戏，无论来自哪个站点，都能在这里打开。
paste-link = 通用链接
paste-open = 打开
paste-short = 这是短链接，只能在原站点打开。请对方在“更多”里复制通用链接。
paste-none = 这段文字里没有通用链接。通用链接含有 /p/，后面跟着一长串代码。
embed-daily = 这是今天的每日一关，过了今天就能在这里观看。
embed-open = 在{ $site }中打开
share-boast =
    { $site } · { $mode }
    { $squares }
    { $figures }
    { $link }
challenge = 这一局你能过吗？
challenge-about = 人人都是同样的 { $tiles } 张牌，玩完再来比一比。
challenge-results = 这一局的成绩
challenge-empty = 还没有人玩完这一局。
challenge-replays-later = 你玩过之后，点名字即可看回放。
challenge-first-tries = 只有每人的第一次尝试参加排名：先比消除的牌数，再比道具，最后比用时。
challenge-unranked = 其他尝试（不计名次）
challenge-see-all = 全部成绩
challenge-not-ranked = 只算第一次的成绩。
unranked-later = 玩过这一局
unranked-watched = 看过回放
