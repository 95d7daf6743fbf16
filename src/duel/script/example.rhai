// This runs once a turn. Its last value is the move:
// "up", "right", "down" or "left".

let best = "up";
let best_score = -1000;

for direction in legal_moves() {
    let target = step(me[0], direction);

    // Room to move matters most.
    let score = 10 * reachable(target);

    // The other head could step there too.
    if distance(target, foe[0]) == 1 {
        score -= 50;
    }

    // Break ties by chance.
    score += random(10);

    if score > best_score {
        best = direction;
        best_score = score;
    }
}

print(`${best} scores ${best_score}`);
best
