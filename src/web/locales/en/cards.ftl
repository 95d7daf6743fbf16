## Words on cards and animations. After a change, run .ci/glyphs.

card-won = Won
card-lost = Lost
card-blue = Blue
card-red = Red
card-wins = wins
card-draw = Draw
card-daily = Daily
card-beat-time = Beat { $time }!
card-beat-tiles = Beat { $cleared } tiles!
card-your-turn = Your turn!
card-watch = Watch it!
card-play = Come and play!
card-race = Join the race!
card-duel = Duel me!
card-tiles = tiles
card-props = { $count ->
    [one] prop
    *[other] props
    }
card-turns = { $count ->
    [one] turn
    *[other] turns
    }
