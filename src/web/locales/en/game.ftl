## A tile game

board = Board
bar = Bar
game-left = { $count } left
game-lesson = Tap three alike, and they vanish.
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
live-offer = Make taps instant
live-leave = Trouble? Use the plain page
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
hint-tile = Take the marked tile: you can still win.
hint-no-win = There is no way to win from here. Try a prop.
hint-not-found = No way to win was found in time.
hint-match = Pick in this order to match the { $kind }.
hint-dig = Pick in this order. A hidden tile will make the match.
hint-rescue = There is no way to win from here. To get one back: { $props }.
hint-hopeless = There is no way to win from here, even with props.
hint-no-rescue = There is no way to win from here, and no way back was found.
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
revive-offer = Revive to free three slots? You can do it once.
revive-decline = End the game
notice-over = This game is over.
notice-bar-full = The bar is full.
notice-covered = That tile is covered.
notice-gone = That tile is no longer there.
notice-spent = That prop is used up.
notice-pointless = That prop would do nothing just now.
notice-stale = That page was out of date. Here is the board now.
notice-replaced = A newer game replaced that one. Here it is.
notice-rounded = Rounded up from { $asked } to { $tiles } tiles.
notice-ranked-first = That deal is a daily. Play it from here first.
notice-saved = Saved.
notice-deleted = Your account was deleted.
notice-key-made = That key was shown once, and still works. If you did not save it, replace it below.
notice-signed-in = You are signed in.
notice-turn-taken = That turn was already chosen.
notice-declined = Your rival declined the rematch.
