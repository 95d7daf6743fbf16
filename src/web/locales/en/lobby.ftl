## Lobby

lobby-promise = Match three, clear the heap. Every deal can be won.
lobby-daily-warm-up = One try a day, the same deal for all
lobby-daily-ranked = One try a day, the same deal for all
lobby-daily-resume = Your game is still on
lobby-daily-practice = Done for today
lobby-daily-result = Your result
lobby-classic = Towers and piles, like the original
lobby-race = The same board, all at once
lobby-race-open = Race
lobby-more = More ways to play
lobby-quick = Play now
lobby-open = Unfinished games
lobby-replaces = A new deal puts aside your game of { $moves }.
lobby-reopen = Lost, but undo or revive can reopen it
lobby-play = Play { $mode }
how = How to play
how-pick = Pick any white tile. Darker ones are covered, and must be dug out first.
how-match = It goes to the bar. Three alike vanish. Clear every tile to win.
how-lose = Seven tiles in the bar, and the game is lost.
how-undo = Takes back your last pick.
how-shuffle = Mixes the tiles on the board, so that you can still win if at all possible.
how-shelve = Moves the bar's first three tiles to a shelf, to pick again later.
how-revive = Once a game, makes room in a full bar.
how-hint = Shows the next match on the way to a win, or which props would save the game. The daily and races have no hints, and one of each other prop.
tactics = Tactics
tactic-plan = See all three before you take the first. Covered tiles count, if you can dig them out.
tactic-uncover = Of two alike, take the one that uncovers more.
tactic-count = Count your slots. With two left, a new kind cannot be matched: finish one that is in the bar.
tactic-piles = Draw on the piles early, whenever the top tile fits. Left for last, they must be played blind.
lobby-daily-puzzle = One try a day. Grade { $grade } today
lobby-place = { $result } · place { $place } of { $players }
lobby-puzzle-rating = Your rating is { $rating }
lobby-streak = { $days ->
    [0] Start a new streak
    [one] 1 day in a row
    *[other] { $days } days in a row
    }
lobby-own-flock = Your flock
lobby-flock-open = See the table
lobby-no-flock = Add up your dailies with friends
lobby-find-flock = Join one
lobby-key = Keep your streak safe
lobby-key-about = A key brings it to a new phone
lobby-key-get = Get a key
