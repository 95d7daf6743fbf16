## Replays and reviews

replay = Replay
replay-description = { $cleared } of { $total } tiles cleared in { $moves ->
    [one] 1 move
    *[other] { $moves } moves
    }. Watch it, or try the same deal.
replay-play = Play this deal
replay-json = Download JSON
replay-watch = Play
replay-tense = The tense part
replay-beat = Beat this
move-match = { $kind } ✓
move-resign = Gave up
viewer-first = First move
viewer-previous = Previous move
viewer-next = Next move
viewer-last = Last move
viewer-play = Autoplay
viewer-move = Move
viewer-jump = Go
viewer-speed = Speed
viewer-stop = Step by step
viewer-go-on = Go on
speed-pause = Pause
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
review = Game review
review-ask = Review the game
review-about = The solver can find the move after which this game could no longer be won, and tell a mistake from bad luck. It takes up to three seconds.
review-won = This game was won, so no move lost it.
review-never = This board could not be won without props, from the very start.
review-undecided = The search ran out before it found a position that could be won.
review-resigned = It could still be won when it was given up.
review-exact = It could still be won until move { $move }. After that move, it could not.
review-mistake = It could still be won until move { $move }. That move was a mistake.
review-luck = It could still be won until move { $move }. That move was unlucky, not a mistake.
review-proof = These picks were sure to match the { $kind }. After move { $move }, no match was sure.
review-proof-whole = Every tile was in sight. These picks kept the win; move { $move } lost it.
review-hidden = The win depended on tiles that could not be seen. They are turned up here.
review-better-bet = No match was certain, but these picks were the better bet.
review-shuffle = The shuffle left no way to win.
review-hidden-key = Hidden
review-closest = Closest call
review-closest-at = The closest call came after move { $move }, with { $room ->
    [0] a full bar
    [one] one slot left
    *[other] { $room } slots left
    }.
review-escape-free = A match of free tiles eased the bar.
review-escape-covered = Digging out a match that was in sight eased the bar.
review-escape-hidden = A tile that could not be seen turned up in time, and made a match.
review-escape-prop = A prop eased the bar: { $prop }.
review-reopen = Back to this game, to undo or revive
review-mark-mistake = mistake
review-mark-luck = unlucky
graph-bar = Tiles in the bar
graph-prop = Prop
graph-lost = No win left
graph-point = Move { $move }: { $bar } in the bar
replay-solution = A solution by the solver
viewer-back = Back to move { $move }
review-between = It could still be won after move { $move }, and no longer after move { $lost }. The search ran out between the two.
review-open = It could still be won after move { $move }. Beyond that, the search ran out.
review-mark = no win left
review-position = Before move { $move }
review-played = Played
review-better = Wins
review-caveat = The solver sees the buried tiles too, and uses no further props. Retries are unranked.
review-retry = Retry from here
review-solution = Watch a solution
