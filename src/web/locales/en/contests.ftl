## A link as a contest between two people

dare-won = { $name } cleared it in { $time }{ $props ->
    [0] {""}
    [one] , with 1 prop
    *[other] , with { $props } props
    }
dare-lost = { $name } cleared { $cleared } of { $total } tiles
dare-unsigned-won = All { $total } tiles were cleared
dare-unsigned-lost = { $cleared } of { $total } tiles were cleared
dare-deal = A deal of { $total } tiles
dare-beat-time = Can you beat { $time }{ $props ->
    [0] {" "}without props
    *[other] , or use fewer props
    }?
dare-beat-props = Can you do it { $props ->
    [0] without props
    [one] with 1 prop or none
    *[other] with { $props } props or fewer
    }?
dare-beat-tiles = Can you clear more than { $cleared }?
dare-clear = Can you clear it?
dare-warning = Play first: your result will not count once you have watched the moves.
dare-watched = You have watched a game on this deal, so your result will not count.
dare-daily = This is today's daily. The button starts your one try.
rival-won = won in { $time }{ $props ->
    [0] {""}
    [one] , 1 prop
    *[other] , { $props } props
    }
rival-lost = cleared { $cleared }/{ $total }
rival-ahead = You: { $margin } ahead
rival-behind = You: { $margin } behind
rival-level = You: level
margin-tiles = { $count ->
    [one] 1 tile
    *[other] { $count } tiles
    }
margin-props = { $count ->
    [one] 1 prop
    *[other] { $count } props
    }
margin-instant = less than a second
contest-won = { $winner } beat { $loser } by { $margin }
contest-level = { $own } and { $rival } are level
contest-unranked-later = Not ranked: { $name } had played this deal before.
contest-unranked-watched = Not ranked: { $name } had watched a game on this deal.
contest-figures-won = Won · { $time } · { $props ->
    [0] no props
    [one] 1 prop
    *[other] { $props } props
    }
contest-figures-lost = { $cleared }/{ $total } tiles · { $time } · { $props ->
    [0] no props
    [one] 1 prop
    *[other] { $props } props
    }
contest-graph = How full each bar got, from first tile to last
contest-score = You { $won }–{ $lost } { $rival }
contest-name = Your name (optional)
contest-send-back = Send it back
contest-send-to = Send it to { $name }
contest-send-own = Send your game
contest-return = Rematch
contest-watch-own = Your replay
contest-watch-theirs = Their replay
inbox = Your challenges
inbox-ahead = { $name } beat you by { $margin }.
inbox-behind = { $name } lost to you by { $margin }.
inbox-level = { $name } drew level with you.
inbox-unranked = { $name } played your deal, but it did not count.
inbox-return = { $name } dares you to a rematch.
inbox-more = { $count } more answered.
inbox-many = Many more answered.
inbox-open = Open
inbox-dismiss = Clear
