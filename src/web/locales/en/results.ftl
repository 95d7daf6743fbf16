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
result-to-daily = On to the daily: one try
result-next-level = Next level
result-level-again = Try a new deal
result-ranking = See the ranking
result-lobby = Choose a game
result-replay = Watch the replay
result-replay-share = Replay and share
share = Share
share-about = Whoever opens this can try to beat it, or watch.
share-replay = Link to this game
share-challenge = Challenge link: the same deal, without your moves
share-text = Text to paste, with no spoilers
share-copy = Copy
share-hold = Press and hold it to copy.
share-copied = Copied
share-by-hand = Copy it by hand
share-sheet = Share…
share-qr = QR code of the link
share-portable = Link for any site
share-portable-about = It holds the whole game, so any Sheepstack site can show it.
share-compare = Everyone's results on this deal
share-more = More
share-later = The animation and the embed code are offered once everyone may see this deal.
share-gif = Animation (GIF)
share-gif-about = For chats that show no previews.
share-embed = Code to embed the replay in a page
as-is = { $text }
joined = { $first } · { $second }
paste = Open a link from another site
paste-about = A “link for any site” holds its whole game, so it opens here too, whichever Sheepstack site made it.
paste-link = Link for any site
paste-open = Open
paste-short = That is a short link, which opens only on its own site. Ask for the “Link for any site”, under “More”.
paste-none = There is no link to a whole game in that text. One has /p/ in it, and a long code after that.
embed-daily = This game is on today’s daily. It shows here once the day is over.
embed-open = Open on { $site }
share-boast =
    { $site } · { $mode }
    { $squares }
    { $figures }
    { $link }
challenge = Can you clear this deal?
challenge-about = The same { $tiles } tiles for everyone. Play it, then compare.
challenge-results = Results on this deal
challenge-empty = Nobody has finished it yet.
challenge-replays-later = Names will link to replays once you have played.
challenge-first-tries = Each player's first try is ranked: most tiles cleared, then fewest props, then least time.
challenge-unranked = Other tries, which do not count
challenge-see-all = All results
challenge-not-ranked = Only a first try counts.
unranked-later = Played before
unranked-watched = Watched first
