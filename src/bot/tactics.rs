//! What a bot does with its oldest item: help for whichever ally needs it, and harm for the
//! opponents in turn, so that no one person is buried by a whole table of bots.

use crate::sim::{Action, Board, FPS, Frame, Game, ItemKind};

/// How long help is kept when nobody needs it.
const PATIENCE: Frame = 5 * FPS;
/// The rows that a swap must gain.
const WORTHWHILE_SWAP: usize = 3;

fn pressure(board: &Board) -> usize {
    board.stack().height() + board.waiting_rows() as usize
}

/// `None` keeps the item for now.
pub(super) fn choose(game: &Game, own: &Board, item: ItemKind, held: Frame) -> Option<Action> {
    let living = game.boards().iter().filter(|board| !board.is_out());
    let is_ally = |board: &&Board| own.allies().contains(board.seat());
    let opponents = living.clone().filter(|board| !is_ally(board));
    let out_of_patience = held >= PATIENCE || own.items().len() > 2;

    let target = match item {
        ItemKind::Swap => {
            let lowest = opponents.min_by_key(|board| board.stack().height())?;
            if lowest.stack().height() + WORTHWHILE_SWAP > own.stack().height() {
                return out_of_patience.then_some(Action::Discard);
            }
            lowest
        }
        ItemKind::Strip => opponents.max_by_key(|board| board.items().len())?,
        ItemKind::Shield => living.filter(is_ally).min_by_key(|board| board.shield_frames())?,
        _ if item.helps() => {
            let neediest = living.filter(is_ally).max_by_key(|board| pressure(board))?;
            let in_need = pressure(neediest) * 2 >= game.rules().height.into();
            Some(neediest).filter(|_| in_need || out_of_patience)?
        }
        _ => return Some(Action::Use),
    };
    Some(Action::UseOn(target.seat()))
}
