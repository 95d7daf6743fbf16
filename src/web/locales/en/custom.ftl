## Custom games and level files

custom-open = Make a board
custom-heading = Choose its numbers
custom-layout = Layout
custom-seed = Seed
custom-rounding = The total is rounded up to whole matches. The deal can always be won.
custom-glossary = Piles lie face down beside the heap. Shrink is how many cells narrower each layer gets. Slots is the length of the bar. The same seed gives the same deal.
custom-deal = Deal and play
custom-explain = What these mean
draw-reached = This board came out nearest to { $difficulty }: a hasty player wins about { $percent }% of the time. Taller stacks, a narrower shape and more faces make a board harder.
draw-heading = Draw a board
draw-text = Your drawing
draw-text-about = A digit is a stack's height, and a dot is empty.
draw-starters = Start from
draw-grid-about = Tap a cell to raise its stack. After 5 it is empty again.
draw-cell = Row { $row }, column { $column }
draw-mirror = Mirror left and right
draw-preview = Preview
draw-as-text = Type it instead
draw-on-grid = Tap it on a grid
draw-count = { $tiles } tiles
draw-difficulty = Difficulty
draw-share = Deal and share
draw-not-on-grid = The grid holds { $side } by { $side } stacks, each at most { $tallest } high. This drawing is larger, so it stays as text.
draw-notices = { $first } { $second }
draw-empty = The drawing is empty. Give it at least one digit from 1 to 9.
draw-character = Line { $line }, column { $column } is “{ $found }”. A drawing holds only digits, dots and spaces.
draw-bad-cell = In line { $line }, cell { $column } holds more than one character. A cell is one stack, from 0 to 9.
draw-too-wide = The drawing is more than { $most } stacks wide at line { $line }, column { $column }.
draw-too-tall = The drawing is more than { $most } lines tall at line { $line }.
draw-too-many = The drawing passes the limit of { $most } tiles at line { $line }, column { $column }.
starter-heart = Heart
starter-sheep = Sheep
starter-tree = Tree
starter-fish = Fish
made-heading = Share your board
made-play = Play it
made-race = Start a race on it
made-download = Download the board file
faces-own = Your own faces
faces-about = One emoji or character for each kind, up to 24.
faces-face = { $face }
faces-too-few = This board needs at least { $needed } different faces, and has { $given }.
faces-empty = There is no face in what you typed. Type one for each kind, or leave the field empty.
faces-word = “{ $word }” is a word, and a tile has room for one character or emoji. Choose one for each kind, or leave out all the spaces and commas to make every character a face.
faces-twins = Faces { $first } and { $second } are both “{ $face }”. Each kind needs its own.
faces-unfit = Face { $place } is invisible, or cannot be drawn on a tile.
faces-use-mine = Use my own tile set
faces-use-board = Use this board's faces
number-tiles = Tiles
number-kinds = Kinds
number-layers = Layers
number-per_layer = Tiles per layer
number-piles = Piles
number-pile_size = Pile size
number-shrink = Shrink
number-slots = Slots
number-match = Match size
recipe-range = { $number } must be a whole number from { $low } to { $high }.
recipe-bar = A bar of { $slots } slots cannot hold a match of { $match }.
recipe-many-tiles = Rounded up so that every tile has its match, these numbers make { $tiles } tiles. A board holds at most { $most }.
recipe-many-kinds = { $kinds ->
    [one] 1 kind needs
    *[other] { $kinds } kinds need
    } at least { $needed } tiles.
recipe-few-tiles = These layers and piles need at least { $needed } tiles.
recipe-no-room = These layers and piles need more than the { $most } tiles that a board holds. Use fewer layers, or smaller piles.
recipe-no-pile = Once the pyramid is built and every tile has its match, { $spare ->
    [one] 1 tile is left over, and there is no pile to hold it.
    *[other] { $spare } tiles are left over, and there is no pile to hold them.
    } Add a pile.
recipe-crowded = Layer { $layer } has room for { $room ->
    [one] 1 tile
    *[other] { $room } tiles
    }. These numbers put more on it, once they are rounded up so that every tile has its match. Use fewer tiles.
level-heading = A level file
level-about = A board file, or a level in the original game's format. Up to 1 MB and 600 tiles.
level-file = Upload a file
level-paste = Or paste its text
level-open = Open the level
level-place-file = the file
level-place-tile = tile { $tile }
level-place-layer = layer { $layer }, tile { $tile }
level-too-large = The file is larger than 1 MB.
level-values = The file holds over { $values } values, far more than a board of at most { $most } tiles.
level-empty = The file is empty. Choose a file, or paste its text.
level-encoding = The file is not UTF-8 text at line { $line }. Save it as UTF-8, or paste its text.
level-syntax = The file is not valid JSON at line { $line }, column { $column }.
level-cut-short = The file is cut short: it ends at line { $line }, column { $column }.
level-wrapped = The text under data.map_data is not valid JSON at its line { $line }, column { $column }.
level-not-one = The file is neither a board (with “tiles”) nor a level (with “levelData”).
level-missing = “{ $field }” is missing from { $place }.
level-number = In { $place }, “{ $field }” is { $found }, and must be a whole number from { $low } to { $high }.
level-shape = In { $place }, “{ $field }” is { $found }, and must look like { $example }.
level-key = A key of “{ $field }” is { $found }, and must be a whole number from { $low } to { $high }.
level-tile-count = The file has { $tiles } tiles, and a board holds 1 to { $most }.
level-span = The tiles lie { $span } units apart, and may lie at most { $most } apart.
level-pool = { $untyped ->
    [one] 1 tile has
    *[other] { $untyped } tiles have
    } type 0, but “blockTypeData” gives types to { $provided }.
level-odd-type = { $tiles ->
    [one] 1 tile has
    *[other] { $tiles } tiles have
    } type { $type }. That is no whole number of triples, so no deal can be won.
level-no-deal = No winnable deal was found around the level's preset tiles.
level-type-count = The level has { $types } different types, and a board holds at most { $most }.
level-explained = { $error } { $finding }
finding-value = It has “{ $found }” where a value should be.
finding-comma = It has “{ $found }” where a comma or a closing bracket should be.
finding-colon = It has “{ $found }” where a colon should be.
finding-key = It has “{ $found }” where a key should be.
finding-number = “{ $found }” is no number.
finding-escape = A backslash before “{ $found }” begins no escape. Double it.
finding-open_quote = A quotation mark on that line is never closed.
finding-trailing = “{ $found }” follows the end of the level. A file holds one level.
finding-depth = Its brackets are nested more than { $found } deep.
finding-punctuation = “{ $found }” is full-width or curly punctuation. Type the plain ASCII mark.
finding-python = “{ $found }” is Python. Write null, true or false, or save the level with json.dump.
finding-foreign = It begins with “{ $found }”. Only a board file or a level of the original game can be read, as JSON or JavaScript.
finding-contents = It holds { $found }.
finding-axes = Its tiles have { $found }, but a tile's place is read from “rolNum” and “rowNum”.
notice-special-tiles = This level has special tiles. The rules of goldBlockData and metaType are not played: they count as ordinary tiles.
verdict-winnable = This board can be won
verdict-lost = This board cannot be won
verdict-unknown = Nobody knows if this can be won
verdict-about-winnable = There is a way to clear all { $tiles } tiles without props.
verdict-about-lost = No order of its { $tiles } tiles clears them. Props may still get you through.
verdict-uneven = Its kinds do not come in whole matches, so some tiles would always be left. No prop can change that.
verdict-about-unknown = The computer ran out of time on its { $tiles } tiles, and cannot say either way.
verdict-play = Play it as it is
verdict-other = Choose another

## Names

name-too-many-bytes = That name holds too many joined emoji or marks. Take some out.
name-label = The site uses that name itself. Choose another.

## What the server skipped or misread

amiss-skipped = { $path } was skipped. { $reason }
amiss-more = The log names { $count } more.
amiss-default-tiles = The default tile set “{ $set }” could not be used, so the animals stand in for it.
amiss-words-encoding = Line { $line } of blocked-words.txt is not UTF-8 text. Save the file as UTF-8. Until then, the last good list stays in use.
amiss-words = blocked-words.txt cannot be read ({ $cause }). The last good list stays in use.
amiss-listen = Nothing is served at { $address } ({ $cause }). Choose another address with { $flag }.
amiss-setting = { $name } is no setting, and is ignored. Check its spelling.
skipped-format = It is not a JPEG, PNG, WebP, GIF or BMP picture. Save a phone's HEIC photo as a JPEG.
skipped-unreadable = It cannot be read ({ $cause }).
skipped-bytes = It is larger than { $most } MB.
skipped-pixels = At { $width } by { $height } pixels, it needs too much memory. Save a smaller copy.
skipped-set-full = Its set has { $most } pictures already.
skipped-twin = Another picture of its set is also named “{ $name }”.
skipped-no-file = A set's folder holds pictures, and this is no file.
skipped-no-folder = Pictures go in a folder for each set, and this is no folder.
skipped-built-in = A built-in set has this name. Rename the folder.
skipped-no-pictures = It holds no picture that can be used.
skipped-sets = There are { $most } sets already.
