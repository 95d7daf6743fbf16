## Words on cards and animations. After a change, run .ci/glyphs.

card-won = 过关
card-lost = 失败
card-blue = 蓝方
card-red = 红方
card-wins = 获胜
card-draw = 平局
card-daily = 每日
card-beat-time = 挑战 { $time }!
card-beat-tiles = 超过 { $cleared } 张!
card-your-turn = 轮到你了!
card-watch = 快来看!
card-play = 来玩一局!
card-race = 一起比赛!
card-duel = 来对战!
card-tiles = 张牌
card-props = { $count ->
    *[other] 次道具
    }
card-turns = { $count ->
    *[other] 回合
    }
