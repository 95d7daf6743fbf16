report-name = 举报这个名字
report-names = 举报这场对战中的名字
report-short = 举报
report-thanks = 谢谢你
report-sent = 举报已交给本站站长，由站长决定如何处理。其他人不会知道。
report-back = 返回
problem-no-name = 这里没有这个名字，可能已被删除。
problem-flock-taken = 已有别的羊群叫这个名字。
limit-reports = 来自你所在地址的举报

host-title = 站长页面
host-sign-in-about = 此页面仅供本站站长使用。
host-key = 站长密钥
host-key-lost = 密钥丢了？在服务器上运行“sheepstack host-key”即可生成新的。
host-wrong-key = 站长密钥不正确。
host-signed-out = 只有站长可以这样做。如果你是站长，请重新登录。
host-sign-out = 退出
host-well = 一切正常
host-unwell = 有情况需要留意
host-waiting = { $count } 个名字被举报
host-disk = 磁盘剩余空间
host-last-backup = 最近的每日备份
host-taken-away = 最近一次取走备份
host-version = 版本
host-never = 还没有
host-disk-low = 磁盘快满了。请腾出空间，否则将无法开始新游戏。
host-backup-late = 最近两天没有每日备份。新站点会在几分钟内生成第一份；否则请查看服务器日志。
host-taking-late = 如果这台机器出了问题，上面的备份也会一起丢失。请在本页底部下载一份。
host-findings = 被跳过或无法读取的内容
host-activity = 最近 { $days } 天
host-totals = 累计玩家：{ $players } · 回放：{ $replays }
host-players = 玩家
host-newcomers = 新玩家
host-games = 对局
host-day = 日期
host-today = 今天 { $today } · 最高 { $most }
host-figures = 每天的数字
host-reports = 举报
host-no-reports = 没有待处理的举报。
host-reporters = { $count } 次举报
host-more-reports = 还有 { $count } 个，处理完这些后会显示。
host-names = 玩家、机器人和羊群
host-find-label = 名字的一部分
host-find = 查找
host-under-measures = 被你封禁或改名的：
host-none-found = 没有找到这样的名字。
host-more-names = 这里只列出最新的一些。输入更完整的名字可以找到其余的。
host-subject = { $kind ->
    [bot] 机器人
    [flock] 羊群
   *[player] 玩家
    } { $id }
host-aside = { $kind ->
    [bot] 作者：
   *[player] 比赛中的名字：
    }
host-is-banned = 已封禁
host-is-renamed = 名字已锁定
host-rename = 改名
host-ban = 封禁
host-pardon = 解除限制
host-remove = 删除
host-dismiss = 忽略
host-cancel = 取消
host-new-name = 新名字（最多 { $most } 个字）
host-rename-effect = { $kind ->
    [bot] 新名字会在各处显示。解除限制前，作者不能再改。
    [flock] 新名字会在各处显示。羊群的成员和成绩不变。
   *[player] 新名字会在各处显示，包括比赛。解除限制前，玩家不能再改。
    }
host-ban-effect = { $kind ->
    [bot] 它会离开天梯。作者仍保留它，但不能发布或改名。它的名字仍会留在回放上。
    [flock] 成员会离开羊群，羊群会从排行中移除。此操作无法撤销。
   *[player] 该玩家将不能再玩，并会离开榜单、羊群和比赛。名字仍会留在回放上；如果问题出在名字，请一并改名。
    }
host-pardon-effect = { $kind ->
    [bot] 作者可以重新发布它，也可以改名。
   *[player] 该玩家可以继续玩，也可以自己改名。被封禁过的玩家需要自己在设置里恢复榜单显示。
    }
host-remove-effect = { $kind ->
    [bot] 机器人及其脚本会被删除。回放会保留，但不再显示它的名字。此操作无法撤销。
    [flock] 成员会离开羊群，羊群会从排行中移除。此操作无法撤销。
   *[player] 该玩家及其机器人和排名会被删除。回放会保留，但不再显示名字。此操作无法撤销。
    }
host-dismiss-effect = 关于这个名字的举报会被关闭，其他一切不变。
host-renamed = 已在各处改名。
host-banned = 已封禁。
host-pardoned = 已解除限制。
host-removed = 已删除。
host-dismissed = 已忽略。
host-saved = 已保存，从现在起对所有新名字生效。
host-words = 屏蔽词
host-words-about = 新名字不能包含这些词。每行一个，或用逗号分隔。加了"引号"的词只在单独成词时才屏蔽。
host-words-count = 共 { $count } 个词
host-words-unread = 无法读取 blocked-words.txt。在这里保存会替换该文件。
host-words-failed = 屏蔽词未能保存：{ $cause }
host-invitation = 邀请
host-invitation-about = 打开这个链接即可进入
host-open-to-all = 本站对所有人开放，链接如下
host-backup = 备份
host-backup-about = 一个文件包含整个站点，连同图片和屏蔽词，可用“sheepstack restore”恢复。其中有所有玩家的数据，所以请再输入一次密钥。
host-download = 下载
host-backup-busy = 正在生成另一份备份，请稍后再试。
host-backup-no-room = 磁盘空间不足，无法生成备份。请腾出空间后再试。
host-backup-failed = 备份未能生成：{ $cause }
