## A link as a contest between two people

dare-won = { $name } 用时 { $time } 过关{ $props ->
    [0] {""}
    *[other] ，道具 { $props } 次
    }
dare-lost = { $name } 消除了 { $cleared }/{ $total } 张牌
dare-unsigned-won = { $total } 张牌全部消除
dare-unsigned-lost = 消除了 { $cleared }/{ $total } 张牌
dare-deal = 一局 { $total } 张牌
dare-beat-time = { $props ->
    [0] 不用道具，你能快过 { $time } 吗？
    *[other] 你能快过 { $time }，或者少用道具吗？
    }
dare-beat-props = { $props ->
    [0] 不用道具，你能过吗？
    *[other] 最多用 { $props } 次道具，你能过吗？
    }
dare-beat-tiles = 你能消除超过 { $cleared } 张吗？
dare-clear = 你能过吗？
dare-warning = 先玩再看：看过走法，成绩就不计名次了。
dare-watched = 你看过这一局的回放，这次成绩不计名次。
dare-daily = 这是今天的每日一关。按下按钮就开始，只有一次机会。
rival-won = { $time } 过关{ $props ->
    [0] {""}
    *[other] ，道具 { $props } 次
    }
rival-lost = 消除 { $cleared }/{ $total }
rival-ahead = 你领先 { $margin }
rival-behind = 你落后 { $margin }
rival-level = 不相上下
margin-tiles = { $count } 张牌
margin-props = { $count } 次道具
margin-instant = 不到一秒
contest-won = { $winner } 赢了 { $loser }，差距 { $margin }
contest-level = { $own } 和 { $rival } 打成平手
contest-unranked-later = 不计名次：{ $name } 之前玩过这一局。
contest-unranked-watched = 不计名次：{ $name } 之前看过这一局的回放。
contest-figures-won = 过关 · { $time } · 道具 { $props } 次
contest-figures-lost = { $cleared }/{ $total } 张 · { $time } · 道具 { $props } 次
contest-graph = 从第一张到最后一张，双方的卡槽有多满
contest-score = 你 { $won }–{ $lost } { $rival }
contest-name = 你的名字（可不填）
contest-send-back = 发回给对方
contest-send-to = 发给 { $name }
contest-send-own = 发送你的对局
contest-return = 再战一局
contest-watch-own = 你的回放
contest-watch-theirs = 对方的回放
inbox = 你的挑战
inbox-ahead = { $name } 赢了你，差距 { $margin }。
inbox-behind = { $name } 输给了你，差距 { $margin }。
inbox-level = { $name } 和你打成平手。
inbox-unranked = { $name } 玩了你的牌局，不计名次。
inbox-return = { $name } 邀你再战一局。
inbox-more = 另有 { $count } 人应战。
inbox-many = 还有很多人应战。
inbox-open = 查看
inbox-dismiss = 清除
