//! Looks for the props that would make a lost position winnable again.

use std::iter::{repeat_n, successors};

use super::advice::Advice;
use super::board::SLOTS;
use super::game::{Game, Status};
use super::moves::{Move, Prop};
use super::position::{Position, SHELF_STACKS};
use super::redeal;
use super::solve::{Verdict, has_whole_matches, solve};

/// A remedy's share in the first round, in polls of `go_on`: a few milliseconds.
const FIRST_SHARE: usize = 32;
/// Up to this many undos are offered before a shuffle, which throws away what the player has worked out.
const FEW_UNDOS: usize = 3;
/// This many empty any bar.
const MAX_SHELVINGS: usize = (*SLOTS.end() as usize).div_ceil(SHELF_STACKS);

/// Props that the game allows in this order.
struct Remedy {
    props: Vec<Prop>,
    /// After them, but for a shuffle, which can only come last.
    position: Position,
}

/// The position must be lost. Each round gives the open remedies more, so one hard search cannot take the whole budget.
pub(super) fn find(game: &Game, go_on: &mut dyn FnMut() -> bool) -> Advice {
    if !has_whole_matches(game.board(), game.position()) {
        return Advice::Hopeless;
    }
    let mut open = remedies(game);
    let mut share = FIRST_SHARE;
    let mut all_lost = true;
    while !open.is_empty() {
        for remedy in std::mem::take(&mut open) {
            if !go_on() {
                return Advice::NoRescueFound;
            }
            let mut polls = 0;
            let within_share = &mut || {
                polls += 1;
                polls < share && go_on()
            };
            let search = if remedy.props.ends_with(&[Prop::Shuffle]) { redeal::winning_sequence } else { solve };
            match search(game.board(), &remedy.position, within_share) {
                Verdict::Winnable(_) => return Advice::Rescue(remedy.props),
                Verdict::Lost => {}
                Verdict::Unknown if polls >= share => open.push(remedy),
                Verdict::Unknown => all_lost = false,
            }
        }
        share = share.saturating_mul(3);
    }
    // Every undo has been tried, but the other props could also be used later, between picks.
    let is_spent = [Prop::Shuffle, Prop::Shelve, Prop::Revive].iter().all(|&prop| game.uses_left(prop) == Some(0));
    let is_final = game.status() == Status::Lost && Prop::ALL.iter().all(|&prop| game.check_prop(prop).is_err());
    if is_final || all_lost && is_spent { Advice::Hopeless } else { Advice::NoRescueFound }
}

/// The mildest first.
fn remedies(game: &Game) -> Vec<Remedy> {
    let mut remedies = Vec::new();
    let mut undone = game.clone();
    while undone.play(&Move::Undo).is_ok() {
        let props = repeat_n(Prop::Undo, remedies.len() + 1).collect();
        remedies.push(Remedy { props, position: undone.position().clone() });
    }
    let shelve = |(game, props): &(Game, Vec<Prop>)| {
        let mut game = game.clone();
        let played = [Move::Revive, Move::Shelve].into_iter().find(|played| game.play(played).is_ok())?;
        Some((game, [props.as_slice(), &[played.prop()?]].concat()))
    };
    for (game, props) in successors(Some((game.clone(), Vec::new())), shelve).take(MAX_SHELVINGS + 1) {
        if game.check_prop(Prop::Shuffle).is_ok() {
            let props = [props.as_slice(), &[Prop::Shuffle]].concat();
            remedies.push(Remedy { props, position: game.position().clone() });
        }
        if !props.is_empty() {
            remedies.push(Remedy { props, position: game.position().clone() });
        }
    }
    remedies.sort_by_key(|remedy| remedy.props.len() + FEW_UNDOS * usize::from(remedy.props.contains(&Prop::Shuffle)));
    remedies
}
