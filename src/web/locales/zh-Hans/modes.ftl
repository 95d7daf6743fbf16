## Modes

mode-scatter = 散落
mode-meadow = 草地
mode-pyramid = 金字塔
mode-classic = 经典
mode-custom = 自定义
mode-warmup = 热身
mode-daily = 每日一关
mode-practice = 每日练习
mode-campaign = 闯关
mode-shared = 分享的牌局
mode-retry = 中途重试
mode-race = 比赛
mode-duel = 贪吃蛇对战
title-classic = 经典 · { $detail }
title-daily = 每日一关 { $detail }
title-practice = 练习 { $detail }
title-campaign = 第 { $detail } 关
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-brutal = 地狱
about-scatter = 60 张牌随意散落，两分钟左右一局。
about-classic = 像原版一样的对称造型、高塔和暗牌摞，72 到 138 张牌。
about-meadow = 324 张牌铺成宽宽的六层，耗时较长，但难度不高。
about-pyramid = 整齐的牌塔加两摞长长的暗牌，共 168 张。
about-custom = 自己画一局、设定数字，或导入关卡文件。
mode-puzzle = 残局
title-puzzle = 残局 · { $detail } 级
about-puzzle = 一两分钟，不靠运气
puzzle-play = 挑战 { $grade } 级
puzzle-grade = 残局等级
puzzle-best-run = 残局最长连胜
puzzle-standing = 你的等级分是 { $rating }（{ $grade } 级）{ $run ->
    [0] 。
    [1] 。
    *[other] ，已连胜 { $run } 局。
    }
mode-daily-puzzle = 每日残局
title-daily-puzzle = 每日残局 { $detail }
puzzle-rating = 残局等级分
puzzle-leave = 认输并换一局
puzzle-leave-warning = 未完成的残局会算作失败。
