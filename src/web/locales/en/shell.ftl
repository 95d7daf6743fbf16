## Shell

language-name = English
site-name = Sheepstack
site-tagline = Pick free tiles, match three, clear the heap. Every deal can be won.
skip = Skip to content
sections = Sections
section-play = Play
section-duel = Snakes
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

## Days of the week, from Monday

weekday-1 = Mo
weekday-2 = Tu
weekday-3 = We
weekday-4 = Th
weekday-5 = Fr
weekday-6 = Sa
weekday-7 = Su
