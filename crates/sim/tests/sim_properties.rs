//! Properties of the simulation that hold for any rules and inputs. These are integration tests
//! because they need bots to keep the boards alive.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::prelude::*;

use stackmates_bot::{Bot, Skill};
use stackmates_sim::{
    Action, Draw, Entrant, Game, GameMode, Happening, Input, Inputs, ItemKind, Preset, Random,
    Rules, Seat, Setup, SuddenDeath, Targeting, Team,
};

/// A number of frames slightly below the minimum travel time between boards.
const WINDOW: u32 = 32;

prop_compose! {
    fn setups()(
        (width, height) in prop_oneof![
            4 => Just((10u8, 20u8)),
            4 => (4..9u8, 4..24u8),
            1 => (Rules::SIDES, Rules::SIDES),
        ],
        teams in prop::collection::vec(prop::sample::select(&Team::ALL[..]), 1..=5),
        level in Rules::LEVELS,
        [balance_teams, strict_top, is_turned, has_sudden_death, is_classic] in any::<[bool; 5]>(),
        (mode, lives) in (prop::sample::select(&GameMode::ALL[..]), 1..=3u8),
        targeting in prop::sample::select(&[Targeting::InTurn, Targeting::Attacker, Targeting::Leader][..]),
        [bench, has_options] in any::<[bool; 2]>(),
        seed in any::<u64>(),
    ) -> Setup {
        let mut rules = Rules::from(if is_classic { Preset::Classic } else { Preset::Party }).in_mode(mode);
        (rules.lives, rules.bench, rules.targeting) = (lives, bench, targeting);
        if has_options {
            (rules.garbage_mess, rules.garbage_delay_frames, rules.all_spins) = (50, 90, true);
        }
        (rules.width, rules.height, rules.start_level) = (width, height, level.div_ceil(2));
        (rules.item_min_lines, rules.balance_teams, rules.strict_top) = (1, balance_teams, strict_top);
        rules.draw = if is_turned { Draw::TurnedShapes } else { Draw::Bag };
        let mut sudden_death = SuddenDeath::default();
        (sudden_death.from_s, sudden_death.every_s) = (5, 2);
        rules.sudden_death = has_sudden_death.then_some(sudden_death);
        ItemKind::ALL.into_iter().for_each(|kind| rules.item_weights.set(kind, 1));
        let seats = Seat::ALL.into_iter().zip([Team::Free].into_iter().chain(teams));
        Setup::new(rules, seed, seats.map(|(seat, team)| Entrant::new(seat, team)).collect()).unwrap()
    }
}

/// Returns the bots' inputs, which keep the boards alive and earn items, mixed with item uses and
/// aim changes at random seats.
fn bot_and_random_inputs(
    game: &Game,
    bots: &mut [Bot; Seat::COUNT],
    random: &mut Random,
) -> Inputs {
    bots.each_mut().map(|bot| {
        let mut input = bot.input(game);
        match random.below(2000) {
            0..60 => input.push(Action::UseOn(Seat::ALL[random.below(6)])),
            60..70 => input.push(Action::Aim(Some(Seat::ALL[random.below(6)]))),
            _ => false,
        };
        input
    })
}

/// Checks that other seats' inputs in the last [`WINDOW`] frames do not affect a board. Returns the
/// kinds of item that landed from another board.
fn check_own_board_ignores_the_last_window(setup: &Setup) -> BTreeSet<ItemKind> {
    let (mut game, mut random) = (Game::new(setup), Random::new(setup.seed(), 9));
    let mut bots = Seat::ALL.map(|seat| Bot::with_skill(seat, Skill::BRISK, setup.seed()));
    let mut landed = BTreeSet::new();
    for _ in 0..60 {
        let own = random.pick(setup.seats().iter()).unwrap();
        // In one fork the other seats send empty inputs, as ggrs predicts. In the other they send
        // random bits.
        let mut forks = [game.clone(), game.clone()];
        for _ in 0..WINDOW {
            let inputs = bot_and_random_inputs(&game, &mut bots, &mut random);
            let mut own_events = Vec::new();
            game.step(&inputs, |event| {
                own_events.extend((event.seat == own).then_some(event));
                if let Happening::ItemLanded { item, from, .. } = event.what {
                    landed.extend((from != event.seat).then_some(item.kind));
                }
            });
            for (fork, mask) in forks.iter_mut().zip([0, u32::MAX]) {
                let other = |seat: Seat| {
                    if seat == own {
                        inputs[own.index()]
                    } else {
                        Input::from(random.any() as u32 & mask)
                    }
                };
                let mut events = Vec::new();
                fork.step(&Seat::ALL.map(other), |event| {
                    events.extend((event.seat == own).then_some(event))
                });
                assert_eq!(
                    fork.board(own).unwrap().checksum(),
                    game.board(own).unwrap().checksum()
                );
                assert_eq!(events, own_events);
            }
        }
    }
    landed
}

#[test]
fn other_seats_inputs_in_the_last_32_frames_never_change_a_board() {
    let landed = RefCell::new(BTreeSet::new());
    proptest!(ProptestConfig::with_cases(150), |(setup in setups())| {
        landed.borrow_mut().extend(check_own_board_ignores_the_last_window(&setup));
    });
    assert_eq!(Vec::from_iter(landed.take()), ItemKind::ALL, "every item was in play");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_step_never_allocates_nor_leaves_a_piece_inside_the_stack(
        setup in setups(),
        random_percent in 0..4usize,
    ) {
        // Rollbacks play on clones, so a clone must keep the reserved capacity.
        let (mut game, mut random) = (Game::new(&setup).clone(), Random::new(setup.seed(), 9));
        let mut bots = Seat::ALL.map(|seat| Bot::with_skill(seat, Skill::BRISK, setup.seed()));
        for _ in 0..1500 {
            let mut inputs = bot_and_random_inputs(&game, &mut bots, &mut random);
            if random.below(100) < random_percent {
                inputs[random.below(6)] = Input::from(random.any() as u32);
            }
            let allocations = allocation_counter::measure(|| game.step(&inputs, drop));
            prop_assert_eq!(allocations.count_total, 0);
            for board in game.boards() {
                prop_assert!(board.piece().is_none_or(|piece| board.stack().fits(piece)));
            }
        }
    }
}
