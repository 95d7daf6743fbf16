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
house-about-careless = Hardly looks where it goes
house-about-counting = Heads for the most room
house-about-searching = Thinks several turns ahead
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
duel-house = Against the computer
duel-people = Against others
duel-friend = Invite
duel-friend-about = Send a friend a link
duel-lobby = Find a rival
duel-lobby-about = It counts for your rating. Waiting now: { $count }
duel-bots-about = Write a snake of your own
duel-bots = My bots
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
