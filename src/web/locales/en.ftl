## Shell

language-name = English
site-name = Sheepstack
site-tagline = Pick free tiles, match three, clear the heap. Every deal can be won.
skip = Skip to content
sections = Sections
section-play = Play
section-duel = Duel
section-records = Records
section-ranking = Ranking
menu-guest = Guest
footer-credit = Animal and fruit pictures: Twemoji, CC-BY 4.0.
continue = Continue
save = Save
optional = optional
you = You
page-older = Older
page-newest = Newest
page-top = Top
page-next = Next page
count-moves = { $count ->
    [one] 1 move
    *[other] { $count } moves
    }
count-props = { $count ->
    [one] 1 prop
    *[other] { $count } props
    }
stars = { $count ->
    [one] 1 star
    *[other] { $count } stars
    }
column-player = Player
column-name = Name
column-place = Place
column-mode = Mode
column-result = Result
column-moves = Moves
column-time = Time
column-cleared = Cleared
column-left = Tiles left
column-props = Props
column-games = Games
column-wins = Wins
column-win-rate = Won
column-best = Best time
column-streak = Best streak
column-stars = Stars
column-rating = Rating
column-challenge = Play it

## Problems

problem-heading-missing = Nothing grazes here
problem-heading-later = One moment
problem-heading-refused = That did not work
problem-home = To the lobby
problem-back = Back to the game
problem-no-page = There is no page at this address.
problem-no-game = You have no game at this address. Only its player can open a game; share the replay link once it is over.
problem-no-replay = There is no replay at this address. Check that the whole link was copied.
problem-no-deal = There is no deal at this address. Check that the whole link was copied.
problem-no-duel = There is no duel at this address. It may have been called off.
problem-no-bot = There is no such bot, or it is private.
problem-no-flock = There is no flock at this address. Check that the whole link was copied.
problem-no-race = There is no race at this address. Check that the whole link was copied; old races are removed.
problem-no-rematch = There can be no rematch: the duel is not over, or the rival is gone.
problem-retry-over = The game was already over at that move. Choose an earlier one.
problem-duel-taken = This duel already has its players. Its replay will be here when it is over.
problem-duel-cookies = This duel already has its players. If you are one of them, your browser refused the cookie: allow cookies for this site.
problem-method = This address belongs to a form, and cannot be used this way.
problem-cookies = Only its player can open this, and your browser sent no cookie. If a friend sent you the address, ask for their replay link. If you have just started a game, allow cookies for this site and start again.
problem-no-player = This is for a player, and your browser sent no cookie. Start a game to become one, or sign in with your key.
problem-signed-out = You are signed out. Sign in with your key, or start a new game.
problem-cross-site = This form was sent from another site, so it was refused.
problem-too-large = The request is larger than { $kilobytes } kB.
problem-too-slow = The request did not arrive within { $seconds } seconds. Try again.
problem-body = The request was cut off or garbled. Try again.
problem-rate = Too many { $what } in a short time. Try again in { $seconds } s.
problem-storage = Your address has stored as much as it may for now. Try again in { $seconds } s.
problem-needs-https = This site keeps players over HTTPS only, and this page came over plain HTTP. Open { $url } instead. If you host it and have no HTTPS, begin --public-url with http://.
problem-proxy-port = This form came from { $origin }, but a proxy left the port out, so it was refused. If you host this site, set --public-url to that address, or have the proxy pass the Host header whole.
problem-busy = The server is busy thinking for other players. Nothing was spent; try again in a few seconds.
problem-database-busy = The database is locked or overloaded, so that was not saved. Your game is as it was; try again shortly.
problem-disk-full = The server's disk is full, so that was not saved. Your game is as it was; try again later.
problem-disk-low = The server's disk is nearly full, so no new game can be started. Games that are open can be finished.
problem-banned = The host has banned you from playing on this site.
problem-not-invited = This site is by invitation. Enter its invite code first.
problem-database = The database could not be used, so that was not saved. Your game is as it was; try again later.
problem-internal = The server failed to draw this. The cause is in its log.
request-failed = That move did not reach the server. Check the connection and try again.
request-reconnecting = The connection failed. Trying again…
limit-new-players = new players from your address
limit-new-games = new games from your address
limit-moves = moves
limit-searches = searches from your address
limit-images = images for your address
limit-replays = replay pages for your address
limit-edits = changes from your address
limit-guesses = wrong invite codes from your address
field-missing = The field “{ $field }” is missing.
field-not-number = “{ $field }” must be a whole number, not “{ $value }”.
field-not-day = “{ $field }” must be a date like 2030-01-31, not “{ $value }”.
field-not-choice = “{ $field }” cannot be “{ $value }”. Choose one of: { $options }.
field-malformed = “{ $field }” cannot be “{ $value }”. Reload the page and try again.
code-too-long = This link is too long: a replay code has at most { $most } characters.
code-newer = This link was made by a newer Sheepstack (code version { $version }). Open it on a site that has been upgraded.
code-altered = This link was cut short or altered. Ask for it again, and copy all of it.
code-illegal = This link does not hold a real game: move { $number } breaks the rules.
code-impossible = This link does not hold a real game: its board or moves are impossible.
code-is-duel = This code holds a duel, not a board of tiles.

## Modes

mode-scatter = Scatter
mode-meadow = Meadow
mode-pyramid = Pyramid
mode-classic = Classic
mode-custom = Custom
mode-warmup = Warm-up
mode-daily = Daily
mode-practice = Daily practice
mode-campaign = Campaign
mode-shared = Known deal
mode-retry = Retry
mode-race = Race
mode-duel = Duel
title-classic = Classic · { $detail }
title-warmup = Warm-up { $detail }
title-daily = Daily { $detail }
title-practice = Practice { $detail }
title-campaign = Level { $detail }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-brutal = Brutal
about-scatter = 60 tiles dropped anywhere. A quick round of two minutes or so.
about-classic = Symmetric shapes, towers and piles, like the original. 120 to 318 tiles.
about-meadow = 324 tiles in six wide layers. Long and forgiving.
about-pyramid = A neat stack over two long face-down piles. 168 tiles.
about-custom = Draw one, choose its numbers, or bring a level file.
mode-puzzle = Puzzle
title-puzzle = Puzzle · grade { $detail }
about-puzzle = A minute or two, with no luck in it
puzzle-play = Play grade { $grade }
puzzle-grade = Puzzle grade
puzzle-best-run = Best puzzle run
puzzle-standing = Your grade is { $grade } of 5{ $run ->
    [0] .
    [one] .
    *[other] , with { $run } solved in a row.
    }

## Lobby

lobby-promise = Match three, clear the heap. Every deal can be won.
lobby-daily-warm-up = One hard deal, the same for all
lobby-daily-ranked = You are warmed up
lobby-daily-resume = Your try is still on
lobby-daily-practice = Done for today
lobby-daily-result = Your result
lobby-classic = Towers and piles, like the original
lobby-race = One board, and everyone at once
lobby-more = More ways to play
lobby-quick = Play now
lobby-open = Open games
lobby-replaces = A new deal puts aside your game of { count-moves }.
lobby-reopen = Lost, but undo or revive can reopen it
lobby-play = Play { $mode }
how = How to play
how-pick = Pick any white tile. Darker ones are covered, and must be dug out first.
how-match = It goes to the bar. Three alike vanish. Clear every tile to win.
how-lose = Seven tiles in the bar, and the game is lost.
how-undo = Takes back your last pick.
how-shuffle = Deals the board's tiles afresh, so that it can be won if at all possible.
how-shelve = Moves the bar's first three tiles to a shelf, to pick again later.
how-revive = Once a game, makes room in a full bar.
how-hint = Numbers the picks to a match that keeps the win, or names the props that would bring a win back. Ranked games have no hints, and one of each other prop.
tactics = Tactics
tactic-plan = See all three before you take the first. Covered tiles count, if you can dig them out.
tactic-uncover = Of two alike, take the one that uncovers more.
tactic-count = Count your slots. With two left, a new kind cannot be matched: finish one that is in the bar.
tactic-piles = Draw on the piles early, whenever the top tile fits. Left for last, they must be played blind.

## Custom games and level files

custom-open = Make a board
custom-heading = Your own numbers
custom-layout = Layout
custom-seed = Seed
custom-rounding = The total is rounded up to whole matches. The deal can always be won.
custom-glossary = Piles lie face down beside the heap. Shrink is how many cells narrower each layer gets. Slots is the length of the bar. The same seed gives the same deal.
custom-deal = Deal
custom-explain = What these mean
draw-reached = This board came out nearest to { $difficulty }: the reference bot wins { $percent }% of its games. Taller stacks, a narrower shape and more faces make a board harder.
draw-heading = Draw a board
draw-text = Your drawing
draw-text-about = A digit is a stack's height, and a dot is empty.
draw-starters = Start from
draw-grid-about = Tap a cell to raise its stack. After 5 it is empty again.
draw-cell = Row { $row }, column { $column }
draw-mirror = Mirror left and right
draw-preview = Preview
draw-as-text = Type it instead
draw-on-grid = Tap it on a grid
draw-count = { $tiles } tiles
draw-difficulty = Difficulty
draw-share = Deal and share
draw-not-on-grid = The grid holds { $side } by { $side } stacks, each at most { $tallest } high. This drawing is larger, so it stays as text.
draw-notices = { $first } { $second }
draw-empty = The drawing is empty. Give it at least one digit from 1 to 9.
draw-character = Line { $line }, column { $column } is “{ $found }”. A drawing holds only digits, dots and spaces.
draw-too-wide = The drawing is more than { $most } stacks wide at line { $line }, column { $column }.
draw-too-tall = The drawing is more than { $most } lines tall at line { $line }.
draw-too-many = The drawing passes the limit of { $most } tiles at line { $line }, column { $column }.
starter-heart = Heart
starter-sheep = Sheep
starter-tree = Tree
starter-fish = Fish
made-heading = Share your board
made-play = Play it
made-race = Start a race on it
made-download = Download the board file
faces-own = Your own faces
faces-about = One emoji or character for each kind, up to 24.
faces-face = { $face }
faces-too-few = This board needs at least { $needed } different faces, and has { $given }.
faces-twins = Faces { $first } and { $second } are both “{ $face }”. Each kind needs its own.
faces-unfit = Face { $place } is invisible, or cannot be drawn on a tile.
faces-use-mine = Use my own tile set
faces-use-board = Use this board's faces
number-tiles = Tiles
number-kinds = Kinds
number-layers = Layers
number-per_layer = Tiles per layer
number-piles = Piles
number-pile_size = Pile size
number-shrink = Shrink
number-slots = Slots
number-match = Match size
recipe-range = { $number } must be a whole number from { $low } to { $high }.
recipe-bar = A bar of { $slots } slots cannot hold a match of { $match }.
recipe-many-tiles = These numbers make { $tiles } tiles, and a board holds at most { $most }.
recipe-many-kinds = { $kinds ->
    [one] 1 kind needs
    *[other] { $kinds } kinds need
    } at least { $needed } tiles.
recipe-few-tiles = These layers and piles need at least { $needed } tiles.
recipe-no-pile = { $spare ->
    [one] 1 tile is left over, and there is no pile to hold it.
    *[other] { $spare } tiles are left over, and there is no pile to hold them.
    } Add a pile, or use fewer tiles.
recipe-crowded = Layer { $layer } has room for { $room ->
    [one] 1 tile
    *[other] { $room } tiles
    }, not { $wanted }. Put fewer tiles on each layer.
level-heading = A level file
level-about = A board file, or a level in the original game's format. Up to 1 MB and 600 tiles.
level-file = Upload a file
level-paste = Or paste its text
level-open = Open the level
level-place-file = the file
level-place-tile = tile { $tile }
level-place-layer = layer { $layer }, tile { $tile }
level-too-large = The file is larger than 1 MB.
level-values = The file holds over { $values } values, far more than a board of at most { $most } tiles.
level-empty = The file is empty. Choose a file, or paste its text.
level-syntax = The file is not valid JSON at line { $line }, column { $column }.
level-cut-short = The file is cut short: it ends at line { $line }, column { $column }.
level-wrapped = The text under data.map_data is not valid JSON at its line { $line }, column { $column }.
level-not-one = The file is neither a board (with “tiles”) nor a level (with “levelData”).
level-missing = “{ $field }” is missing from { $place }.
level-number = In { $place }, “{ $field }” is { $found }, and must be a whole number from { $low } to { $high }.
level-shape = In { $place }, “{ $field }” is { $found }, and must look like { $example }.
level-key = A key of “{ $field }” is { $found }, and must be a whole number from { $low } to { $high }.
level-tile-count = The file has { $tiles } tiles, and a board holds 1 to { $most }.
level-span = The tiles lie { $span } units apart, and may lie at most { $most } apart.
level-pool = { $untyped ->
    [one] 1 tile has
    *[other] { $untyped } tiles have
    } type 0, but “blockTypeData” gives types to { $provided }.
level-odd-type = { $tiles ->
    [one] 1 tile has
    *[other] { $tiles } tiles have
    } type { $type }. That is no whole number of triples, so no deal can be won.
level-no-deal = No winnable deal was found around the level's preset tiles.
level-type-count = The level has { $types } different types, and a board holds at most { $most }.
level-explained = { $error } { $finding }
finding-value = It has “{ $found }” where a value should be.
finding-comma = It has “{ $found }” where a comma or a closing bracket should be.
finding-colon = It has “{ $found }” where a colon should be.
finding-key = It has “{ $found }” where a key should be.
finding-number = “{ $found }” is no number.
finding-escape = A backslash before “{ $found }” begins no escape. Double it.
finding-open_quote = A quotation mark on that line is never closed.
finding-trailing = “{ $found }” follows the end of the level. A file holds one level.
finding-depth = Its brackets are nested more than { $found } deep.
finding-punctuation = “{ $found }” is full-width or curly punctuation. Type the plain ASCII mark.
finding-python = “{ $found }” is Python. Write null, true or false, or save the level with json.dump.
finding-foreign = It begins with “{ $found }”. Only a board file or a level of the original game can be read, as JSON or JavaScript.
finding-contents = It holds { $found }.
finding-axes = Its tiles have { $found }, but a tile's place is read from “rolNum” and “rowNum”.
notice-special-tiles = This level has special tiles. The rules of goldBlockData and metaType are not played: they count as ordinary tiles.
verdict-winnable = This board can be won
verdict-lost = This board cannot be won
verdict-unknown = Nobody knows if this can be won
verdict-about-winnable = The solver found a way to clear all { $tiles } tiles without props.
verdict-about-lost = The solver ruled out every order of its { $tiles } tiles. Props may still get you through.
verdict-uneven = Its kinds do not come in whole matches, so some tiles would always be left. No prop can change that.
verdict-about-unknown = The search ran out of time on its { $tiles } tiles, and proved nothing either way.
verdict-play = Play it as it is
verdict-other = Choose another

## A tile game

board = Board
bar = Bar
game-left = { $count } left
game-back = Back to your game of { $count ->
    [one] 1 move
   *[other] { $count } moves
}
game-more = More
game-as-text = Text view
game-as-picture = Picture view
game-resign = Give up this game
game-resign-sure = Yes, count it as lost
live-offer = Slow, or losing taps? Try the live board
live-leave = Leave the live board
live-lost = This board is no longer connected. Your game is safe.
live-reconnect = Reconnect
notice-live-full = The live board is full just now, so here is the ordinary one.
tile-at = { $kind }, row { $row }, column { $column }
tile-on-pile = { $kind }, row { $row }, column { $column }, top of a pile of { $pile }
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
notice-ranked-first = That deal is a daily. Play your ranked try first.
notice-saved = Saved.
notice-deleted = Your player was deleted.
notice-key-made = That key was shown once, and still works. If you did not save it, replace it below.
notice-signed-in = You are signed in.
notice-turn-taken = That turn was already chosen.
notice-declined = Your rival declined the rematch.

## Results and sharing

result-won = Won
result-lost = Lost
result-draw = Draw
result-unfinished = Unfinished
result-heading-won = You cleared it!
result-heading-full = The bar is full
result-heading-over = Game over
result-figures = { $cleared } of { $total } tiles · { $time } · { $props ->
    [0] no props
    [one] 1 prop
    *[other] { $props } props
    }
result-again = Same deal again
result-again-unranked = Practise this deal
result-new = New deal
result-next-puzzle = Next puzzle
result-puzzle-again = Try it again
result-to-daily = On to the real one
result-next-level = Next level
result-level-again = Try a new deal
result-ranking = See the ranking
result-lobby = Choose a game
result-replay = Watch the replay
result-replay-share = Replay and share
share = Share
share-replay = Replay link
share-challenge = Challenge link: the same deal, without your moves
share-text = Text to paste, with no spoilers
share-copy = Copy
share-copied = Copied
share-by-hand = Copy it by hand
share-sheet = Share…
share-qr = QR code of the link
share-portable = Portable link
share-portable-about = It holds the whole game, so any Sheepstack site can show it.
share-compare = Everyone's results on this deal
share-more = More ways to share
share-gif = Animation (GIF)
share-gif-about = For chats that show no previews.
share-embed = Code to embed the replay in a page
as-is = { $text }
joined = { $first } · { $second }
paste = Open a link from another site
paste-about = A portable link holds its whole game, so it opens here too, whichever Sheepstack site made it.
paste-link = Portable link
paste-open = Open
paste-short = That is a short link, which opens only on its own site. Ask for the portable link, under “More ways to share”.
paste-none = There is no portable link in that text. One has /p/ in it, and a long code after that.
embed-open = Open on { $site }
share-boast =
    { $site } · { $mode }
    { $squares } { $percent }%
    { $result } · { $time } · { count-props }
    { $link }
challenge = Can you clear this deal?
challenge-about = The same { $tiles } tiles for everyone. Play it, then compare.
challenge-results = Results on this deal
challenge-empty = Nobody has finished it yet.
challenge-replays-later = Names will link to replays once you have played.
challenge-first-tries = Each player's first try is ranked: most tiles cleared, then fewest props, then least time.
challenge-unranked = Other tries, not ranked
challenge-see-all = All results
challenge-not-ranked = Only a first try is ranked.
unranked-later = Later try
unranked-watched = After a replay

## Races

race-friends = Play with friends
race-about = Send a link, and everyone plays the same board at once. One try each; the first to clear it wins.
race-new = Make a race
race-board = Board
race-difficulty = Difficulty of a classic board
race-time-limit = Time limit
race-more-terms = Difficulty and time limit
race-minutes = { $count } min
race-title = Race: { $board }
race-terms = { $tiles } tiles · { $minutes } min · one try each
race-invite = Scan to join, or send this link
race-name = Your name
race-join = Join the race
race-leave = Leave
race-start = Start the race
race-end = End the race…
race-end-sure = Yes, end it for everyone
race-again = Race again
race-next = Go to the next race
race-waiting = Waiting for the start
race-waiting-racer = You are in. Your board opens here at the start.
race-waiting-leader = Start when everyone is here. Join too, if you want to play.
race-get-ready = Get ready
race-time-left = Time left
race-over = The race is over
race-racers = { $count ->
    [one] 1 racer
   *[other] { $count } racers
}
race-nobody = Nobody has joined yet.
race-standings = Standings
race-place = Place { $place } of { $racers }
race-place-short = #{ $place }/{ $racers }
race-out = Out
race-watch = Watch
race-watch-best = The leader
race-back = See the race
race-watch-others = Watch the others
race-replays = Each name links to its replay.
race-play-deal = Play this deal
race-lost = This page is no longer connected.
race-refresh = Refresh
race-not-raceable = A race needs a newly dealt board: choose scatter, meadow, pyramid, classic or custom.
race-too-long = The field minutes must be from 1 to { $most }.
race-too-many = You already have { $most } races that are not over. End one of them first.
race-full = This race is full: it has { $most } racers.
race-name-taken = Someone in this race is already called { $name }. Choose another name.
race-already-started = The race has started, so you can no longer leave it. You can give up from your board.
race-not-over = The race is not over yet.
race-already-over = This race is over.
race-not-leader = Only the person who made the race can do that.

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

## Daily and campaign

daily-about = The deal changes at midnight, { $zone }. A ranked try allows one of each prop, and no hints.
daily-stage-warm-up = A tiny warm-up, then one hard deal, the same for everyone. Your first try is ranked.
daily-stage-ranked = You are warmed up. The clock starts with your one ranked try.
daily-stage-resume = Your ranked try is still on.
daily-stage-practice = You have had today's ranked try. Practise as often as you like.
daily-button-warm-up = Play the daily
daily-button-ranked = Start your try
daily-button-practice = Practise
daily-ranking = Today's ranking
daily-place = Place { $place } of { $players }, ahead of { $percent }% of the others.
daily-place-alone = Place 1: nobody else has finished yet.
daily-streaks = Days in a row: { $played } played, { $won } won.
daily-next = Next daily in { $hours } h { $minutes } min.
daily-past = Past dailies
daily-past-about = Practise on an earlier day's deal.
daily-past-open = Choose a day
daily-past-empty = Past dailies gather here from tomorrow on.
daily-none = There was no daily on { $day }.
shield-heading = No peeking
shield-description = One hard deal, the same for everyone. Can you clear it?
shield-text = This is a game on the daily, and you have yet to finish your ranked try. Watching it would give the deal away.
shield-play = Play it first
shield-watch = Watch, and give up my ranked try
shield-race = This deal is being raced right now. It opens to everyone when the race ends.
shield-watch-sure = Yes, give it up for good
campaign-about = { $levels } levels, from an 18-tile lesson to brutal. Three stars for a win without props.
campaign-rules = Each try is a fresh deal. A win earns three stars with no props, two with one, and one otherwise.
campaign-play = Play level { $level }
campaign-levels = All levels
campaign-no-level = Levels run from 1 to { $last }.
campaign-locked = That level is locked. Win level { $level } first.

## Records and ranking

records-whose = Whose
records-all = Everyone's
records-mine = Mine
records-any = Any
records-narrow = Filter
records-filter = Show
records-empty = No finished games here yet.
ranking-charts = Rankings
ranking-tabs = Kinds of ranking
ranking-empty = Nobody is on this list yet. The first place is free.
ranking-to-daily = To today's daily
ranking-hidden = Only you see this row
chart-tab-day = Daily
chart-tab-ever = All time
chart-tab-duel = Duel
chart-daily = Players
chart-flocks = Flocks
chart-wins = Daily wins
chart-streaks = Streaks
chart-stars = Campaign
chart-duels = People
chart-ladder = Bot ladder
chart-about-daily = First tries: wins, then most tiles cleared, fewest props and least time.
chart-about-flocks = Each flock's wins on the daily, then its tiles cleared. Join one in the settings, and your next daily counts for it.
chart-about-wins = Dailies won on the first try.
chart-about-streaks = The longest run of dailies won, day after day.
chart-about-stars = Stars earned in the campaign.
chart-about-duels = Glicko-2 ratings from duels between people in the lobby. A rating from few or old duels is provisional, and ranks below the rest.
chart-about-ladder = Published bots play each other in the background.

## Players

generated-name = { $mood } { $animal } { $number }
generated-moods = Brave Merry Woolly Clever Gentle Lucky Nimble Sunny Curious Cosy Jolly Dapper Sleepy Swift Plucky Quiet
generated-animals = Lamb Ewe Ram Alpaca Otter Panda Fox Owl Rabbit Llama Robin Badger Turtle Duckling Hedgehog Penguin
player-deleted = A former player
name-blank = A name needs at least one visible character.
name-too-long = A name has at most { $most } characters, and this one has { $length }.
name-forbidden = A name cannot hold control or direction characters, and this one has { $code }.
name-blocked = That name holds a word that this site does not allow. Choose another.
name-locked = The host has named you { $name }, and only the host can change that.
profile = Profile
profile-guest = There is no sign-up: your first game makes you a player. Played on another device?
profile-name = Name (up to { $most } characters)
profile-streak = Dailies won in a row
profile-played-streak = Dailies played in a row
profile-modes = By mode
profile-dailies = Dailies
profile-legend = ✓ won on the first try · × tried
settings = Settings
settings-language = Language
settings-theme = Theme
settings-tiles = Tiles
settings-sound = Sound (needs JavaScript)
theme-system = System
theme-light = Light
theme-dark = Dark
sound-off = Off
sound-on = On
set-animals = Animals
set-fruit = Fruit and vegetables
set-shapes = Shapes (no colour vision needed)
flock = Flock
flock-about = Type the same name as your region, office or friends, and your dailies count for that flock. Leave it blank to leave.
flock-name = Flock name (up to { $most } characters)
flock-page = Your flock's page
flock-members = { $count ->
    [one] 1 member
   *[other] { $count } members
}
flock-invitation = Join, and your dailies count for this flock and in its table for the week.
flock-join = Join this flock
flock-switch = Joining takes you out of { $flock }.
flock-leave = Leave this flock
flock-link = Link to join
flock-ranking = All flocks today
flock-today = Today's daily
flock-today-empty = No member has finished today's daily yet.
flock-week = The week
flock-week-about = Most dailies won, then most tiles cleared, from Monday to Sunday.
flock-week-empty = This flock has no members to show.
privacy = Public lists
privacy-hide = Hide me from records and rankings. Links that I share keep working.
data = Your data
data-about = Take a copy of what is stored about you, or remove it.
data-export = Export
key = Player key
key-about = A secret key signs you in on another device, or after your cookies are cleared.
key-have = You have a key. A new one ends the old one, and signs out your other devices.
key-make = Make a key
key-replace = Replace the key
key-replace-sure = Yes, end the old key
key-once = Save this key now: it is shown only once. Anyone who has it can play as you.
key-saved = I have saved it
sign-in = Sign in with a key
sign-in-about = Make a key in the settings on the device where you have played, and enter it here.
sign-in-warning = This browser plays as { $name }, who has no key. Once you sign in, there is no way back to that player.
sign-in-unknown = That key is nobody's. Check it for typing errors; it may also have been replaced.
invite = By invitation
invite-about = To play on { $site }, enter the code that you were given.
invite-code = Invite code
invite-enter = Come in
invite-wrong = That is not the invite code. Check it, or ask whoever invited you.
sign-out = Sign out
sign-out-text = You will need your player key to sign in again.
sign-out-warning = You have no player key. If you sign out now, your games, stars and streaks are out of reach for good. Make a key in the settings first.
delete = Delete my player
delete-warning = This deletes your name, open games, rankings and bots, and cannot be undone. Replays that you shared stay up without a name.
confirm-back = To the settings

## Duel

arena = Arena
arena-square = 13 × 13
arena-wide = 13 × 14
arena-about = On 13 × 14 the heads can never meet. Rated duels always use it.
snake-a = the blue, spotted snake
snake-b = the red, striped snake
fighter-person = { $name }
fighter-bot = { $name } (bot)
house-careless = Careless
house-counting = Counter
house-searching = Searcher
house-about-careless = Hardly looks where it goes.
house-about-counting = Heads for the most room.
house-about-searching = Thinks several turns ahead.
direction-up = Up
direction-right = Right
direction-down = Down
direction-left = Left
ahead-wall = a wall
ahead-snake = a snake
ahead-open = open
cause-wall = A wall stopped { $name }.
cause-snake = A snake stopped { $name }.
cause-head_on = A head-on crash stopped { $name }.
cause-timeout = Time ran out for { $name }.
cause-resigned = Resigned: { $name }.
cause-script_fault = The script of { $name } failed.
duel-heading = Snake duel
duel-about = Both snakes choose in secret, then move at once, and keep growing. The first to hit a wall or a snake loses.
duel-house = Against the house
duel-people = Against others
duel-friend = Invite
duel-friend-about = Send a friend a link.
duel-lobby = Find a rival
duel-lobby-about = A rated game. Waiting now: { $count }.
duel-bots-about = Players' own bots, or write one.
duel-bots = Bots
duel-versus = { $a } vs { $b }
duel-turn = Turn { $turn }
duel-turns = Turns
duel-clock =
    { $seconds ->
        [one] 1 second left
       *[other] { $seconds } seconds left
    }
duel-you-are = You are { $snake }. Your move.
duel-chosen = You chose: { $direction }. Waiting for your rival…
duel-check = Check now
duel-resign = Resign
duel-cancel = Call it off
duel-invite = Send this link
duel-waiting-invite = Waiting for your rival
duel-waiting-lobby = Looking for a rival
duel-waiting-about = Keep this page open. Once it starts, each turn allows 30 seconds.
duel-awaited = { $name } has yet to join.
duel-away = { $name } is away. The clock waits for them.
duel-restarting = The server is restarting. If this page fails, reload it: the clock waits.
duel-resign-confirm = Yes, resign and lose
duel-decline = Decline
duel-rating = Your rating: { $rating } ({ $change })
rating-provisional = provisional
duel-you-won = You win!
duel-you-lost = You lose
duel-you-draw = A draw
duel-draw = A draw
duel-winner = A win for { $name }
duel-rematch = Rematch
duel-challenged = { $name } wants a rematch.
duel-other = Another rival
duel-play = Play a duel
duel-description = A snake duel of { $turns ->
    [one] 1 turn
    *[other] { $turns } turns
    }. Watch it, or play one.
invitation = { $name } challenges you to a snake duel
invitation-clock = The clock starts once you are both here: 30 seconds a turn.
invitation-accept = Accept

## Bots

bots-mine = My bots
bots-about = Write a snake's mind in a few lines of Rhai, try it against the house, and publish it to the ladder.
bots-empty = No bots yet. A new one begins as a working example.
bots-new = New bot
bots-edit = Edit
bots-full = You have { $most } bots, which is the most. Delete one to make room.
bots-off = The host has switched bot scripts off.
bots-barred = The host has unpublished this bot. You can still save it privately, and try it.
bots-published = Published · { $rating }
bots-publish = Publish: others can play it, and it joins the ladder. The script stays private.
bots-source = Script (up to { $most } characters)
bots-try = Try it against:
bots-tried = This edit is not published. Others meet the earlier script until you save.
bots-challenge = Play
bots-ladder-all = The whole ladder
bots-duels = Latest duels
bots-delete = Delete this bot
bots-delete-confirm = Delete it for good
fault-on-line = Line { $line }: { $fault } { $detail }
fault-anywhere = { $fault } { $detail }
fault-quoted =
    { $fault }
    { $quote }
fault-too_long = The script is too long.
fault-syntax = The script has a syntax error.
fault-runtime = The script failed while running.
fault-operations = The script took too many operations.
fault-depth = The script nests or recurses too deeply.
fault-memory = The script used too much memory.
fault-output = The script printed too much.
fault-bad_return = The script did not end in a direction.
reference = What a script can use
reference-about = The script runs from the top on every turn, for at most { $operations } operations. Its last value is the move: "up", "right", "down" or "left". It has whole numbers, strings, arrays, loops and functions, but no maps, floats or closures. Any fault loses the game.
reference-snakes = Each snake's cells, head first. A cell has .x and .y, from the top left.
reference-facts = The turn from 1, the arena's size, and the four directions.
reference-legal = The directions that lead to a free cell, from your head or from a cell.
reference-reachable = How many free cells can be reached from a cell.
reference-walls = Whether a cell is a wall, and whether it holds neither wall nor snake.
reference-step = The neighbour in a direction, and the cell at a place.
reference-distance = The steps between two cells, ignoring walls.
reference-random = A whole number from 0 to n − 1.
reference-print = Shows a line beside this turn when you try the bot.
reference-basics = Numbers and arrays.

## Days of the week, from Monday

weekday-1 = Mo
weekday-2 = Tu
weekday-3 = We
weekday-4 = Th
weekday-5 = Fr
weekday-6 = Sa
weekday-7 = Su

## Kinds, in the order of each sprite

animals-0 = Sheep
animals-1 = Fox
animals-2 = Frog
animals-3 = Whale
animals-4 = Pig
animals-5 = Panda
animals-6 = Chick
animals-7 = Octopus
animals-8 = Ladybird
animals-9 = Owl
animals-10 = Butterfly
animals-11 = Turtle
animals-12 = Bee
animals-13 = Crab
animals-14 = Penguin
animals-15 = Snail
animals-16 = Flamingo
animals-17 = Elephant
animals-18 = Bat
animals-19 = Monkey
animals-20 = Giraffe
animals-21 = Parrot
animals-22 = Rabbit
animals-23 = Snake
fruit-0 = Carrot
fruit-1 = Grapes
fruit-2 = Broccoli
fruit-3 = Apple
fruit-4 = Banana
fruit-5 = Watermelon
fruit-6 = Mushroom
fruit-7 = Maize
fruit-8 = Aubergine
fruit-9 = Coconut
fruit-10 = Blueberries
fruit-11 = Orange
fruit-12 = Avocado
fruit-13 = Cherries
fruit-14 = Pineapple
fruit-15 = Kiwi
fruit-16 = Strawberry
fruit-17 = Garlic
fruit-18 = Chilli
fruit-19 = Pear
fruit-20 = Peanut
fruit-21 = Peach
fruit-22 = Cucumber
fruit-23 = Beans
shapes-0 = Disc
shapes-1 = Triangle
shapes-2 = Plus
shapes-3 = Square
shapes-4 = Star
shapes-5 = Waves
shapes-6 = Heart
shapes-7 = Moon
shapes-8 = Four dots
shapes-9 = Bolt
shapes-10 = Ring
shapes-11 = Bars
shapes-12 = Cross
shapes-13 = Arrow
shapes-14 = Hourglass
shapes-15 = Chequer
shapes-16 = Diamond
shapes-17 = Spiral
shapes-18 = Chevrons
shapes-19 = Sun
shapes-20 = Arch
shapes-21 = Flag
shapes-22 = Stairs
shapes-23 = Hash
