report-name = Report this name
report-names = Report a name in this duel
report-short = Report
report-thanks = Thank you
report-sent = Your report has gone to this site's host, who decides what to do. Nobody else is told.
report-back = Go back
problem-no-name = There is no such name here. It may have been removed.
problem-flock-taken = Another flock already has that name.
limit-reports = reports from your address

host-title = Host's page
host-sign-in-about = This page is for whoever runs this site.
host-key = Host's key
host-key-lost = Lost the key? “sheepstack host-key” on the server makes a new one.
host-wrong-key = That is not the host's key.
host-signed-out = Only the host can do this. If that is you, sign in again.
host-sign-out = Sign out
host-well = All is well
host-unwell = Something needs a look
host-waiting = { $count ->
    [one] 1 name is reported
   *[other] { $count } names are reported
    }
host-disk = Free on the disk
host-last-backup = Last daily backup
host-taken-away = Last copy taken off the machine
host-version = Version
host-never = None yet
host-disk-low = The disk is nearly full. Make room, or new games will be refused.
host-backup-late = There is no daily backup from the last two days. A new site gets its first within minutes; otherwise see the server's log.
host-taking-late = If this machine is lost, so are its backups. Download one, at the foot of this page.
host-findings = Skipped or misread
host-activity = The last { $days } days
host-totals = Players so far: { $players } · Replays: { $replays }
host-players = Players
host-newcomers = New
host-games = Games
host-day = Day
host-today = { $today } today · best day { $most }
host-figures = Each day's figures
host-reports = Reports
host-no-reports = No reports are waiting.
host-reporters = { $count ->
    [one] 1 report
   *[other] { $count } reports
    }
host-more-reports = And { $count } more, which show as you answer these.
host-names = Players, bots and flocks
host-find-label = Part of a name
host-find = Find
host-under-measures = Banned or renamed by you:
host-none-found = No name holds that.
host-more-names = These are only the newest. Type more of a name to find the others.
host-subject = { $kind ->
    [bot] Bot
    [flock] Flock
   *[player] Player
    } { $id }
host-aside = { $kind ->
    [bot] Written by
   *[player] In races:
    }
host-is-banned = Banned
host-is-renamed = Name locked
host-rename = Rename
host-ban = Ban
host-pardon = Pardon
host-remove = Remove
host-dismiss = Dismiss
host-cancel = Cancel
host-new-name = New name (up to { $most } characters)
host-rename-effect = { $kind ->
    [bot] The new name shows everywhere, and the bot's author cannot change it until you pardon the bot.
    [flock] The new name shows everywhere. The flock keeps its members and results.
   *[player] The new name shows everywhere, races included. They cannot change it until you pardon them.
    }
host-ban-effect = { $kind ->
    [bot] It leaves the ladder. Its author keeps it, but cannot publish or rename it. Its name stays on its replays.
    [flock] Its members leave it, and it leaves the rankings. This cannot be undone.
   *[player] They can no longer play, and leave the lists, their flock and their races. Their name stays on their replays, so rename them too if it is the offence.
    }
host-pardon-effect = { $kind ->
    [bot] Its author may publish and rename it again.
   *[player] They may play and choose their name again. After a ban they stay off the lists until they change that in their settings.
    }
host-remove-effect = { $kind ->
    [bot] The bot and its script are deleted. Its replays stay up without its name. This cannot be undone.
    [flock] Its members leave it, and it leaves the rankings. This cannot be undone.
   *[player] The player is deleted with their bots and rankings. Their replays stay up without a name. This cannot be undone.
    }
host-dismiss-effect = The reports about this name are closed, and nothing else changes.
host-renamed = Renamed everywhere.
host-banned = Banned.
host-pardoned = Pardoned.
host-removed = Removed.
host-dismissed = Dismissed.
host-saved = Saved. It applies to every new name from now on.
host-words = Blocked words
host-words-about = No new name may hold one of these. Put each on a line, or commas between them. One in "quotes" is refused only as a whole word.
host-words-count = { $count ->
    [one] 1 word
   *[other] { $count } words
    }
host-words-unread = The file blocked-words.txt cannot be read. Saving here replaces it.
host-words-failed = The words could not be saved: { $cause }
host-invitation = Invitation
host-invitation-about = Whoever opens this link is let in
host-open-to-all = The site is open to all, at this link
host-backup = Backup
host-backup-about = One file holds the whole site, with its pictures and words, and “sheepstack restore” takes it. It has every player's data, so give your key again.
host-download = Download
host-backup-busy = Another backup is being made. Try again in a moment.
host-backup-no-room = The disk has no room to make a backup. Make room, and try again.
host-backup-failed = The backup could not be made: { $cause }
