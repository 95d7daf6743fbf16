## A tile game

board = Board
bar = Bar
game-left = { $count } left
game-back = Back to your game of { $count ->
    [one] 1 move
   *[other] { $count } moves
}
game-leave = Back to the lobby
game-more = More
game-as-text = Text view
game-as-picture = Picture view
game-resign = Give up this game
game-resign-sure = Yes, count it as lost
live-offer = Use the instant board
live-leave = Use the plain page
live-missing = The board has not come through. The plain page works anywhere.
live-plain = Play on the plain page
live-result = Result
live-lost = This board is no longer connected. Your game is safe.
live-duel-lost = This duel is no longer connected.
live-reconnect = Reconnect
tile-at = { $kind }, row { $row }, column { $column }
tile-on-pile = { $kind }, row { $row }, column { $column }, top of a pile of { $pile }
tile-on-stack = { $kind }, row { $row }, column { $column }, { $depth } deep
tile-on-shelf = { $kind }, on the shelf
tile-face-down = Face-down tile
news-match = Matched: { $kind }.
news-bar = Bar, { $held } of { $slots }:
news-nearly-full = — nearly full.
text-free = Free tiles
text-covered = Partly covered tiles
text-under = under
text-more = and { $count } more
text-none = None
prop-undo = Undo
prop-shuffle = Shuffle
prop-shelve = Shelve
prop-revive = Revive
prop-hint = Hint
hint-tile = The marked tile is on a winning line.
hint-no-win = No winning line is left. Try a prop.
hint-not-found = No winning line was found in time.
hint-match = Match the { $kind }: it is all in sight, and keeps the win.
hint-dig = These picks keep the win. The match needs a hidden tile.
hint-rescue = No winning line is left. To get one back: { $props }.
hint-hopeless = No winning line is left, and no prop can bring one back.
hint-no-rescue = No winning line is left, and no way back was found.
hint-repeat = { $times ->
    [one] { $prop }
    [2] { $prop } twice
    *[other] { $prop } { $times } times
    }
hint-then = { $first }, then { $next }
remedy-undo = undo
remedy-shuffle = shuffle
remedy-shelve = shelve
remedy-revive = revive
remedy-hint = ask for a hint
revive-offer = You may revive once: three tiles go to the shelf, and play goes on. In a ranked game, undo cannot mend a full bar.
revive-decline = End the game
notice-over = This game is over.
notice-bar-full = The bar is full.
notice-covered = That tile is covered.
notice-gone = That tile is no longer there.
notice-spent = That prop is used up.
notice-pointless = That prop has nothing to do now.
notice-stale = That page was out of date. Here is the board now.
notice-replaced = A newer game replaced that one. Here it is.
notice-rounded = Rounded up from { $asked } to { $tiles } tiles.
notice-ranked-first = That deal is a daily. Play your own try first.
notice-saved = Saved.
notice-deleted = Your player was deleted.
notice-key-made = That key was shown once, and still works. If you did not save it, replace it below.
notice-signed-in = You are signed in.
notice-turn-taken = That turn was already chosen.
notice-declined = Your rival declined the rematch.
