## Shell

language-name = 简体中文
site-name = 叠叠羊
site-tagline = 点选没被压住的牌，三张相同即消除，清空牌堆就过关。每一局都有解。
skip = 跳到正文
sections = 栏目
section-play = 开玩
section-duel = 贪吃蛇
section-records = 记录
section-ranking = 排行
menu-guest = 游客
footer-credit = 动物与果蔬图案来自 Twemoji，采用 CC-BY 4.0 许可。
continue = 继续
save = 保存
optional = 可不填
you = 你
page-older = 更早
page-newest = 最新
page-top = 回到榜首
page-next = 下一页
count-moves = { $count } 步
count-props = 道具 { $count } 次
stars = { $count } 颗星
column-player = 玩家
column-name = 名称
column-place = 名次
column-mode = 模式
column-result = 结果
column-moves = 步骤
column-time = 用时
column-cleared = 已消除
column-left = 剩余
column-props = 道具
column-games = 局数
column-wins = 胜场
column-win-rate = 胜率
column-best = 最快
column-streak = 最长连胜
column-stars = 星数
column-rating = 等级分
column-challenge = 挑战

## Days of the week, from Monday

weekday-1 = 一
weekday-2 = 二
weekday-3 = 三
weekday-4 = 四
weekday-5 = 五
weekday-6 = 六
weekday-7 = 日
