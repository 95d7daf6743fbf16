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
