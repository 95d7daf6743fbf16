## Bots

bots-mine = My bots
bots-about = Write a snake's mind in a few lines of Rhai, try it against the house, and publish it to the ladder.
bots-empty = No bots yet. A new one begins as a working example.
bots-new = New bot
bots-edit = Edit
bots-full = You have { $most } bots, which is the most. Delete one to make room.
bots-off = The host has switched bot scripts off.
bots-barred = The host has unpublished this bot. You can still save it privately, and try it.
bots-published = Published · { $rating }
bots-publish = Publish: others can play it, and it joins the ladder. The script stays private.
bots-source = Script (up to { $most } characters)
bots-try = Try it against:
bots-tried = This is the edit that you tried. It changes nothing until you save it.
bots-show-saved = Show the saved bot
bots-challenge = Play
bots-ladder-all = The whole ladder
bots-duels = Latest duels
bots-delete = Delete this bot
bots-delete-confirm = Delete it for good
fault-on-line = Line { $line }: { $fault } { $detail }
fault-anywhere = { $fault } { $detail }
fault-quoted =
    { $fault }
    { $quote }
fault-too_long = The script is too long.
fault-syntax = The script has a syntax error.
fault-runtime = The script failed while running.
fault-operations = The script took too many operations.
fault-depth = The script nests or recurses too deeply.
fault-memory = The script used too much memory.
fault-output = The script printed too much.
fault-bad_return = The script did not end in a direction.
reference = What a script can use
reference-about = The script runs from the top on every turn, for at most { $operations } operations. Its last value is the move: "up", "right", "down" or "left". It has whole numbers, strings, arrays, loops and functions, but no maps, floats or closures. Any fault loses the game.
reference-snakes = Each snake's cells, head first. A cell has .x and .y, from the top left.
reference-facts = The turn from 1, the arena's size, and the four directions.
reference-legal = The directions that lead to a free cell, from your head or from a cell.
reference-reachable = How many free cells can be reached from a cell.
reference-walls = Whether a cell is a wall, and whether it holds neither wall nor snake.
reference-step = The neighbour in a direction, and the cell at a place.
reference-distance = The steps between two cells, ignoring walls.
reference-random = A whole number from 0 to n − 1.
reference-print = Shows a line beside this turn when you try the bot.
reference-basics = Numbers and arrays.
bots-hidden = Your published bots are on no list, because you are hidden from the lists. You can change that in your settings.
bots-name-locked = This bot's name is { $name }, and only the host can change that.
