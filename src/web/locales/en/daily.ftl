## Daily and campaign

daily-about = New deals come at midnight, { $zone }. Your first try at each counts, and either keeps your streak going.
daily-stage-warm-up = A tiny warm-up, just this once. Then one try at a hard deal, the same for everyone.
daily-stage-ranked = One hard deal, with one of each prop and no hints. The clock starts with your one try.
daily-stage-resume = Your game is still on.
daily-stage-practice = You have had today's try. Practise as often as you like.
daily-button-warm-up = Play the daily
daily-button-ranked = Take your try
daily-button-practice = Practise
daily-ranking = Today's ranking
daily-place = Place { $place } of { $players }, ahead of { $percent }% of the others.
daily-place-last = Place { $place } of { $players }.
daily-place-alone = You are the first to finish.
daily-streaks = Day { $played } of your streak · { $won } won in a row
daily-next = Next daily in { $hours } h { $minutes } min.
daily-past = Past dailies
daily-past-about = Practise on an earlier day's deal.
daily-past-open = Choose a day
daily-past-empty = Past dailies gather here from tomorrow on.
daily-none = There was no daily on { $day }.
shield-heading = No peeking
shield-description = One hard deal, the same for everyone. Can you clear it?
shield-text = This is a game on the daily, which you have yet to finish. Watching it would give the deal away.
shield-play = Play it first
shield-watch = Watch, and give up my own try
shield-race = This deal is being raced right now. It opens to everyone when the race ends.
shield-watch-sure = Yes, give it up for good
campaign-about = { $levels } levels, each a little harder
campaign-rules = Each try is a fresh deal. A win earns three stars with no props, two with one, and one otherwise.
campaign-play = Play level { $level }
campaign-levels = See the path
campaign-no-level = Levels run from 1 to { $last }.
campaign-locked = That level is locked. Win level { $level } first.
daily-puzzle-about = Grade { $grade } of 5 today: easiest on Monday, hardest on Saturday. The clock starts with your one try.
daily-own-game = Your replay
campaign-pasture = { $number ->
    [1] Home field
    [2] Clover meadow
    [3] River bank
    [4] High moor
    *[5] Snowy peak
    }
campaign-done = You reached the peak!
campaign-done-about = Every level is won, with { $stars } of { $most } stars. Play any again for the rest.
