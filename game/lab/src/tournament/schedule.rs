//! Who sits where in each match.

use bulwark_sim::SEATS;

use crate::contest::Order;

/// Each seed is played once in every order that differs. Entrants of one name are twins: swapping
/// them would only repeat a match.
pub(super) struct Schedule {
    orders: Vec<Order>,
    twins: [Vec<usize>; SEATS],
}

impl Schedule {
    /// With `teams`, entrants who are listed opposite each other stay partners.
    pub fn new(names: &[String; SEATS], teams: bool) -> Self {
        let mut orders: Vec<Order> = Vec::new();
        // Rotations come first, so that a seed that is cut short still spreads everyone evenly.
        for others in [
            [1, 2, 3],
            [3, 2, 1],
            [1, 3, 2],
            [2, 3, 1],
            [2, 1, 3],
            [3, 1, 2],
        ] {
            for turns in 0..SEATS {
                let mut order = [0, others[0], others[1], others[2]];
                order.rotate_right(turns);
                let named = |order: &Order| order.map(|entrant| &names[entrant]);
                let keeps_partners = !teams || order[0] % 2 == order[2] % 2;
                if keeps_partners && !orders.iter().any(|known| named(known) == named(&order)) {
                    orders.push(order);
                }
            }
        }
        let twins = std::array::from_fn(|entrant| {
            let is_twin = |&other: &usize| {
                names[other] == names[entrant] && (!teams || other % 2 == entrant % 2)
            };
            (0..SEATS).filter(is_twin).collect()
        });
        Self { orders, twins }
    }

    pub fn orders_per_seed(&self) -> u64 {
        self.orders.len() as u64
    }

    /// The seed and order of the match at `index`.
    pub fn fixture(&self, first_seed: u32, index: u64) -> (u32, Order) {
        let seed = first_seed.wrapping_add((index / self.orders_per_seed()) as u32);
        // Twins trade places from seed to seed, so that none keeps the same neighbour.
        let order = self.orders[(index % self.orders_per_seed()) as usize].map(|entrant| {
            let twins = &self.twins[entrant];
            let rank = twins.partition_point(|&twin| twin < entrant);
            twins[(rank + seed as usize % twins.len()) % twins.len()]
        });
        (seed, order)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_sits_in_every_corner_equally_often() {
        for (list, teams, orders) in [
            ("aaaa", false, 1),
            ("abbb", false, 4),
            ("aabb", false, 6),
            ("abcc", false, 12),
            ("abcd", false, 24),
            ("abab", true, 2),
            ("abcd", true, 8),
        ] {
            let names = std::array::from_fn(|entrant| list[entrant..=entrant].to_string());
            let schedule = Schedule::new(&names, teams);
            assert_eq!(schedule.orders_per_seed(), orders, "{list}");
            let mut visits = [0; SEATS];
            for index in 0..orders {
                let (seed, order) = schedule.fixture(7, index);
                assert_eq!(seed, 7);
                assert!((0..SEATS).all(|entrant| order.contains(&entrant)));
                assert!(!teams || order[0] % 2 == order[2] % 2);
                for (corner, entrant) in order.into_iter().enumerate() {
                    visits[corner] += u32::from(names[entrant] == "a");
                }
            }
            assert_eq!(visits, [visits[0]; SEATS], "{list}");
            assert_eq!(schedule.fixture(7, orders).0, 8);
        }
    }
}
