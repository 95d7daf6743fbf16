## Lobby

lobby-promise = 三张相同即消除，每一局都有解。
lobby-daily-warm-up = 大家同一题，每天一次机会
lobby-daily-ranked = 大家同一题，每天一次机会
lobby-daily-resume = 挑战还没结束
lobby-daily-practice = 今天已完成
lobby-daily-result = 查看成绩
lobby-classic = 高塔和暗牌，像原版一样
lobby-race = 同一局，同时开始
lobby-race-open = 去比赛
lobby-more = 更多玩法
lobby-quick = 马上开玩
lobby-open = 未完成的游戏
lobby-replaces = 新开一局会搁置你已走了 { $moves }的对局。
lobby-reopen = 已输，但可撤回或复活后继续
lobby-play = 开玩「{ $mode }」
how = 怎么玩
how-pick = 点选任意一张白色的牌。颜色深的牌被压住了，要先挖出来。
how-match = 牌会进入卡槽，三张相同即消除。清空所有牌就赢了。
how-lose = 卡槽里积满七张牌就输了。
how-undo = 收回上一张牌。
how-shuffle = 重新分配场上的牌，只要有可能就保证有解。
how-shelve = 把卡槽最前面的三张牌移到架上，之后还能再选。
how-revive = 每局一次，在卡槽满时腾出位置。
how-hint = 标出通向胜利的下一次消除，或者告诉你哪些道具能挽回。每日一关和比赛没有提示，其他道具各限一次。
tactics = 技巧
tactic-plan = 先看到三张，再拿第一张。被压住的牌只要挖得出来也算。
tactic-uncover = 两张相同的牌，先拿压着更多牌的那张。
tactic-count = 数好空位。只剩两格时，新的图案凑不齐三张，要先消卡槽里已有的。
tactic-piles = 暗牌摞顶上的牌能用就尽早用。留到最后，就只能盲选了。
lobby-daily-puzzle = 每天一次机会，今天 { $grade } 级
lobby-place = { $result } · { $players } 人中第 { $place } 名
lobby-puzzle-rating = 你的等级分是 { $rating }
lobby-streak = { $days ->
    [0] 重新开始打卡吧
    *[other] 已连续 { $days } 天
    }
lobby-own-flock = 你的羊群
lobby-flock-open = 看排名
lobby-no-flock = 和朋友一起累计每日成绩
lobby-find-flock = 加入羊群
lobby-key = 保住你的连续纪录
lobby-key-about = 有了密钥，换手机也不会丢
lobby-key-get = 获取密钥
