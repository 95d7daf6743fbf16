## Daily and campaign

daily-about = 每天零点（{ $zone }）换题。两题都只算第一次的成绩，完成任意一题就算打卡。
daily-stage-warm-up = 先来一个小热身（仅此一次），再挑战大家同一道难题，只有一次机会。
daily-stage-ranked = 一道难题，每种道具限一次，没有提示。只有一次机会，一开始就计时。
daily-stage-resume = 你的挑战还没结束。
daily-stage-practice = 今天的机会已经用完，可以随意练习。
daily-button-warm-up = 开始挑战
daily-button-ranked = 开始挑战
daily-button-practice = 练习
daily-ranking = 今日排行
daily-place = { $players } 人中排第 { $place } 名，超过了 { $percent }% 的玩家。
daily-place-last = { $players } 人中排第 { $place } 名。
daily-place-alone = 你是第一个玩完的。
daily-streaks = 已连续打卡 { $played } 天 · 连胜 { $won } 天
daily-next = 距明天的题还有 { $hours } 小时 { $minutes } 分钟。
daily-past = 往期
daily-past-about = 用往期的关卡练习。
daily-past-open = 选择日期
daily-past-empty = 从明天起，往期关卡会出现在这里。
daily-none = { $day } 没有每日一关。
shield-heading = 不许偷看
shield-description = 大家同一道难题，你能过吗？
shield-text = 这是每日一关的对局，而你还没有玩完，现在看会提前知道牌面。
shield-play = 先去挑战
shield-watch = 放弃今天的机会，直接观看
shield-race = 这一局正在比赛中，比赛结束后对所有人开放。
shield-watch-sure = 确定放弃
campaign-about = 共 { $levels } 关，一关比一关难
campaign-rules = 每次尝试都重新发牌。不用道具得三星，用一次得两星，更多得一星。
campaign-play = 开始第 { $level } 关
campaign-levels = 查看地图
campaign-no-level = 关卡编号为 1 到 { $last }。
campaign-locked = 这一关尚未解锁，请先通过第 { $level } 关。
daily-puzzle-about = 今天是 { $grade } 级（最高 5 级）：周一最易，周六最难。只有一次机会，一开始就计时。
daily-own-game = 你的回放
campaign-pasture = { $number ->
    [1] 家门口的草地
    [2] 三叶草甸
    [3] 小河边
    [4] 高原
    *[5] 雪山之巅
    }
campaign-done = 你登顶了！
campaign-done-about = 所有关卡都已通过，共得 { $stars } 颗星（满星 { $most }）。可以重玩任意一关补齐。
