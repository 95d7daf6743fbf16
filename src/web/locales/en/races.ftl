## Races

race-friends = Play with friends
race-about = Show a code or send a link, and everyone plays the same boards at once. One try each; points add up over the rounds.
race-new = Make a race
race-board = Board
race-difficulty = Difficulty of a classic board
race-time-limit = Time for each round
race-more-terms = Board, rounds and time
race-minutes = { $count } min
race-title = Race: { $board }
race-terms = { $tiles } tiles · { $minutes } min · one try each
race-invite = Link to join
race-name = Your name
race-join = Join the race
race-leave = Leave…
race-start = Start the race
race-end = End the whole race…
race-end-sure = Yes, end it for everyone
race-again = Race again
race-next = Go to the next race
race-waiting = Waiting for the start
race-waiting-first = You can start once someone has joined.
race-waiting-racer = You are in. Your board opens here at the start.
race-get-ready = Get ready
race-time-left = Time left
race-over = The race is over
race-won = You won the race!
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
race-not-raceable = A race needs a newly dealt board: choose puzzle, scatter, meadow, pyramid, classic or custom.
race-too-long = The field minutes must be from 1 to { $most }.
race-too-many = You already have { $most } races that are not over. End one of them first.
race-full = This race is full: it has { $most } racers.
race-name-taken = Someone in this race is already called { $name }. Choose another name.
race-already-started = The race has started, so you can no longer leave it. You can give up from your board.
race-not-over = The race is not over yet.
race-already-over = This race is over.
race-code = Have a code?
race-code-go = Find the race
race-rising-puzzles = Puzzles, harder each round
race-rounds = Rounds
race-minutes-usual = To suit the board
race-controls = Race controls
race-of-rounds = A race of { $rounds } rounds
race-round = Round { $round } of { $rounds }
race-final = { $rounds ->
    [one] After 1 round
   *[other] After { $rounds } rounds
}
race-round-terms = { $board } · { $tiles } tiles · { $minutes } min
race-loopback = This address works only on this computer, so no phone can open it. To serve a room, start the server with --listen 0.0.0.0:8080, and open this page at the computer's network address.
race-join-too = Play too
race-leave-sure = Yes, leave the race
race-start-round = Start round { $round }
race-end-round = End this round…
race-earlier = Results of the last race
race-lock = Lock the room
race-unlock = Unlock the room
race-lock-badge = Locked
race-manage = Manage racers
race-screen = Projector view
race-csv = Download results (CSV)
race-to-board = Back to your board
race-roster-about = In the order that they joined. To clear out a flood, remove its first name with all after it.
race-remove = Remove…
race-remove-one = Remove { $name }
race-remove-later = Remove with the { $count } who joined later, and lock the room
race-readmit = Let the { $count } removed join again
race-unattended = The organiser seems to have gone.
race-take-over = Take over the race
race-claim = Ask for my place back
race-claim-name = Already in it? The name that you race under
race-claim-offer = Are you { $name }, on another phone or browser?
race-claim-sent = You have asked to go on as { $name }. Tell the organiser this number:
race-claim-withdraw = Never mind
race-claim-refused = The organiser did not give you that place.
race-claim-asked = Number { $number } asks to go on as { $name }
race-claim-allow = Allow
race-claim-refuse = Refuse all who ask
race-lesson-pick = Pick a white tile. It goes to your bar.
race-lesson-match = Three alike vanish. Clear them all, fast.
race-lesson-lose = Seven in the bar, and you are out.
race-try = Try it while you wait
race-try-won = You have got it!
race-try-again = Again
race-round-over = This round is over.
race-round-over-racer = This round is over. Your next board opens here.
race-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
race-totals = Total points
race-still-playing = { $count } still playing
race-others = and { $count } more
race-too-many-rounds = The field rounds must be from 1 to { $most }.
race-no-code = No race has that code. Check it against the screen: it has six letters and digits.
race-no-racer = Nobody in this race is called { $name }.
race-empty = A race needs at least one racer before it can start.
race-locked = The organiser has locked this race, so nobody new can join.
race-removed = The organiser has removed you from this race.
race-not-organiser = Only the person who made the race, or took it over, can do that.
limit-race-codes = wrong race codes from your address
