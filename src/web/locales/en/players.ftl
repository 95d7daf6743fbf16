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
profile-rename = Change name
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
flock-about = A flock is your class, office or friends, with its own table for the week. Type the same name as they do. To leave, clear it.
flock-name = Flock name (up to { $most } characters)
flock-found-about = A flock is your class, office or friends, with its own table for the week. Name one, and you get a link to send them.
flock-new-name = Flock name
flock-found = Start or join it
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
flock-today = Today's dailies
flock-today-empty = No member has finished today's daily yet.
flock-this-week = This week
flock-last-week = Last week
flock-week-of = Week of { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    *[12] December
    } { $year }
flock-week-about = Most dailies won, then most tiles cleared, from Monday to Sunday.
flock-week-empty = This flock has no members to show.
privacy = Public lists
privacy-hide = Hide me from records and rankings. Links that I share keep working.
data = Your data
data-about = Take a copy of what is stored about you, or remove it.
data-export = Download a copy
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
delete = Delete my account
delete-warning = This deletes your name, open games, rankings and bots, and cannot be undone. Replays that you shared stay up without a name.
confirm-back = To the settings
