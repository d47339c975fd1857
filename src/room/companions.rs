//! Seats for the people who share a member's computer.

use super::{Badge, Companion, Holder, RoomState};
use crate::identity::PlayerId;
use crate::sim::{Random, Seat};
use crate::text::Name;

impl RoomState {
    /// Makes `player`'s companions those in `names`, as far as there are seats.
    pub(super) fn seat_companions(
        &mut self,
        player: PlayerId,
        names: &[(u8, Name)],
        random: &mut Random,
    ) {
        let Some(ready) = self.place_of(player).map(|(_, place)| place.ready) else { return };
        for place in &mut self.places {
            place.take_if(|place| {
                place.companion().is_some_and(|it| {
                    it.of == player && names.iter().all(|named| named.0 != it.number)
                })
            });
        }
        for &(number, ref wish) in names.iter().take(Seat::COUNT - 1) {
            let is_them = |it: &Companion| (it.of, it.number) == (player, number);
            let seated = self.seated().find_map(|(seat, place)| {
                Some((seat, place.companion().filter(|it| is_them(it))?))
            });
            let (seat, badge) = match seated {
                Some((_, it)) if it.wish == *wish => continue,
                Some((seat, it)) => {
                    (seat, Badge { name: self.unused(wish, Some(&it.badge)), ..it.badge })
                }
                None => {
                    let Some(seat) = Seat::ALL.into_iter().find(|&seat| self.place(seat).is_none())
                    else {
                        return;
                    };
                    (seat, self.new_badge(wish, random))
                }
            };
            let holder =
                Holder::Companion(Companion { of: player, number, wish: wish.clone(), badge });
            match &mut self.places[seat.index()] {
                Some(place) => place.holder = holder,
                None => self.sit(holder, ready),
            }
        }
    }
}
