## Bots

bots-mine = 我的机器人
bots-about = 用几行 Rhai 脚本写出一条蛇的头脑，先和内置机器人试试，再公开到天梯。
bots-empty = 还没有机器人。新建的机器人自带一个可运行的示例。
bots-new = 新建机器人
bots-edit = 编辑
bots-full = 你已有 { $most } 个机器人，达到上限。删除一个才能新建。
bots-off = 站长已关闭机器人脚本。
bots-barred = 站长已下架这个机器人。你仍可以不公开地保存并试用它。
bots-published = 已公开 · { $rating }
bots-publish = 公开：其他人可以挑战它，它也会参加天梯。脚本不会公开。
bots-source = 脚本（最多 { $most } 个字符）
bots-try = 试战：
bots-tried = 这是你试运行过的修改，保存之后才会生效。
bots-show-saved = 查看已保存的版本
bots-challenge = 挑战
bots-ladder-all = 完整天梯
bots-duels = 最近的对战
bots-delete = 删除这个机器人
bots-delete-confirm = 永久删除
fault-on-line = 第 { $line } 行：{ $fault } { $detail }
fault-anywhere = { $fault } { $detail }
fault-quoted =
    { $fault }
    { $quote }
fault-too_long = 脚本太长。
fault-syntax = 脚本有语法错误。
fault-runtime = 脚本运行时出错。
fault-operations = 脚本的运算次数超限。
fault-depth = 脚本嵌套或递归过深。
fault-memory = 脚本占用内存过多。
fault-output = 脚本输出过多。
fault-bad_return = 脚本的结果不是一个方向。
reference = 脚本参考
reference-about = 脚本每回合从头运行一次，最多 { $operations } 次运算。最后的值就是走法："up"、"right"、"down" 或 "left"。可以使用整数、字符串、数组、循环和函数，没有映射、浮点数和闭包。出错即判负。
reference-snakes = 两条蛇各自占的格子，蛇头在前。格子有 .x 和 .y，从左上角算起。
reference-facts = 回合数（从 1 起）、场地大小和四个方向。
reference-legal = 从蛇头或某个格子出发，通向空格的方向。
reference-reachable = 从某个格子能到达多少个空格。
reference-walls = 格子是不是墙，以及是否既没有墙也没有蛇。
reference-step = 某方向上的相邻格，以及某个位置的格子。
reference-distance = 两个格子之间的步数，不考虑墙。
reference-random = 0 到 n − 1 之间的随机整数。
reference-print = 试战时在这一回合旁显示一行文字。
reference-basics = 数字与数组函数。
bots-hidden = 你已设为不在榜单上显示，所以你发布的机器人也不会出现在任何榜单上。可以在设置里更改。
bots-name-locked = 这个机器人的名字是“{ $name }”，只有站长能更改。
