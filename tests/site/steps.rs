//! Whole steps of play, for tests that are about something else.

use sheepstack::portable;
use sheepstack::testing::{self, DealSpec, GameSlug, PlayerId};
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::deal::Deal;
use sheepstack::tiles::difficulty::Difficulty;
use sheepstack::tiles::game::{Allowance, Game};
use sheepstack::tiles::layout::{Layout, Spot, TileId};
use sheepstack::tiles::recipe::Shape;
use sheepstack::tiles::solve::{Verdict, solve};

use crate::harness::{Browser, Page, Site};

/// Picking tiles 0 to 6 of this row loses; picking kind by kind wins.
pub const SEVEN_KINDS: [Kind; 21] = [0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4, 5, 6];

/// Tiles side by side, all free.
pub fn row(kinds: &[Kind]) -> Board {
    let spots = (0..kinds.len() as i16).map(|column| Spot { x: column * 8, y: 0, pile: false }).collect();
    Board::new(Rules::STANDARD, Layout::new(8, spots).unwrap(), kinds.into()).unwrap()
}

/// Towers side by side, each given bottom first. Only a tower's top can be seen.
pub fn towers(towers: &[&[Kind]]) -> Board {
    let spots =
        towers.iter().zip(0..).flat_map(|(tower, at)| tower.iter().map(move |_| Spot { x: at * 8, y: 0, pile: false }));
    Board::new(Rules::STANDARD, Layout::new(8, spots.collect()).unwrap(), towers.concat()).unwrap()
}

impl Browser {
    pub fn start(&mut self, mode: &str) -> Page {
        self.post("/games", &[("mode", mode)])
    }

    pub fn start_seeded(&mut self, shape: Shape, seed: u64) -> (Page, Deal) {
        let page = self.post("/games", &[("mode", shape.name()), ("seed", &seed.to_string())]);
        (page, DealSpec::Standard(shape, Difficulty::Normal).seeded(seed))
    }

    pub fn start_on(&mut self, board: Board) -> Page {
        let code = portable::of_game(&Game::new(board, Allowance::Casual));
        self.post("/games", &[("mode", "shared"), ("code", &code)])
    }

    pub fn pick(&mut self, game: &Page, tiles: impl IntoIterator<Item = TileId>) -> Page {
        for tile in tiles {
            let answer = self.post_only(&format!("{}/moves", game.address()), &[("tile", &tile.to_string())]);
            assert_eq!(answer.header("location"), Some(game.address()), "picking {tile}");
        }
        self.get(game.address())
    }

    pub fn use_prop(&mut self, game: &Page, prop: &str) -> Page {
        self.press(game, &format!("button[name=prop][value={prop}]"))
    }

    pub fn resign(&mut self, game: &Page) -> Page {
        self.press(game, "button[name=resign]")
    }

    /// Wins any game, by looking at its hidden tiles in the database.
    pub fn win(&mut self, site: &Site, game: &Page) -> Page {
        self.pick(game, site.solution(game))
    }

    pub fn win_small_game(&mut self) -> Page {
        let game = self.start_on(row(&[0, 0, 0]));
        self.pick(&game, 0..3)
    }

    pub fn lose_small_game(&mut self) -> Page {
        let game = self.start_on(row(&SEVEN_KINDS));
        self.pick(&game, 0..7)
    }

    /// Picks the kind that the bar has least of, until nothing can be picked.
    pub fn fill_bar(&mut self, mut game: Page) -> Page {
        while game.has("button[name=tile]") {
            let bar = game.bar();
            let free = game.all("button[name=tile]");
            let held = |kind: &str| bar.iter().filter(|held| held.to_string() == kind).count();
            let worst = free.iter().min_by_key(|tile| held(tile.attr("data-kind").unwrap())).unwrap();
            game = self.press(&game, &format!("#{}", worst.attr("id").unwrap()));
        }
        game
    }

    /// Wins any warm-up, and returns the ranked game.
    pub fn start_ranked_daily(&mut self, site: &Site) -> Page {
        let game = self.start("daily");
        if !game.text("h1").starts_with("Warm-up") {
            return game;
        }
        self.win(site, &game);
        self.start("daily")
    }
}

impl Site {
    pub fn player(&self, name: &str) -> Browser {
        let mut browser = self.visitor();
        assert_eq!(browser.post("/me", &[("name", name)]).status, 200);
        browser
    }

    pub fn game(&self, page: &Page) -> Game {
        let db = self.db();
        let slug = page.address().rsplit('/').next().unwrap();
        let player = db.query_row("SELECT player FROM games WHERE slug = ?", [slug], |row| row.get(0)).unwrap();
        testing::load_game(&db, PlayerId(player), GameSlug::read(slug)).unwrap().unwrap().game
    }

    pub fn solution(&self, page: &Page) -> Vec<TileId> {
        let game = self.game(page);
        let Verdict::Winnable(line) = solve(game.board(), game.position(), &mut || true) else {
            panic!("it cannot be won")
        };
        line
    }
}

impl Page {
    pub fn game_status(&self) -> String {
        self.attribute("#game", "data-status")
    }

    pub fn bar(&self) -> Vec<Kind> {
        self.attributes("#bar [data-kind]", "data-kind").iter().map(|kind| kind.parse().unwrap()).collect()
    }

    pub fn replay_link(&self) -> String {
        self.attribute("a#replay-link", "href")
    }

    pub fn portable_link(&self) -> String {
        self.attribute("a#portable-link", "href")
    }
}
