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
mode-shared = Shared board
mode-retry = Retry
mode-race = Race
mode-duel = Snake duel
title-classic = Classic · { $detail }
title-daily = Daily { $detail }
title-practice = Practice { $detail }
title-campaign = Level { $detail }
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-brutal = Brutal
about-scatter = 60 tiles dropped anywhere. A quick round of two minutes or so.
about-classic = Symmetric shapes, towers and piles, like the original. 72 to 138 tiles.
about-meadow = 324 tiles in six wide layers. Long and forgiving.
about-pyramid = A neat stack over two long face-down piles. 168 tiles.
about-custom = Draw one, choose its numbers, or bring a level file.
mode-puzzle = Puzzle
title-puzzle = Puzzle · grade { $detail }
about-puzzle = A minute or two, with no luck in it
puzzle-play = Play grade { $grade }
puzzle-grade = Puzzle grade
puzzle-best-run = Best puzzle run
puzzle-standing = Your rating is { $rating }, which is grade { $grade }{ $run ->
    [0] .
    [one] .
    *[other] , with { $run } solved in a row.
    }
mode-daily-puzzle = Daily puzzle
title-daily-puzzle = Daily puzzle { $detail }
puzzle-rating = Puzzle rating
puzzle-leave = Give up and deal another
puzzle-leave-warning = Your open puzzle would count as lost.
