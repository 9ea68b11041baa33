use serde::{Deserialize, Serialize};

/// The mulberry32 generator. Its whole state is one 32-bit cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mulberry32(u32);

impl Mulberry32 {
    /// A generator whose cursor starts at `seed`.
    pub const fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// The next output.
    pub fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6D2B_79F5);
        let mut mixed = (self.0 ^ (self.0 >> 15)).wrapping_mul(self.0 | 1);
        mixed ^= mixed.wrapping_add((mixed ^ (mixed >> 7)).wrapping_mul(mixed | 61));
        mixed ^ (mixed >> 14)
    }

    /// A number from 0 up to, but not including, `bound`. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `-size` to `size`, both included.
    pub(crate) fn within(&mut self, size: i32) -> i32 {
        self.below(2 * size.unsigned_abs() + 1) as i32 - size
    }

    /// One of `items`, each as likely as another.
    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as u32;
        items.nth(self.below(count) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_values() {
        let published = [
            (0, [1144304738, 1416247, 958946056, 627933444, 2007157716]),
            (
                1,
                [2693262067, 11749833, 2265367787, 4213581821, 4159151403],
            ),
            (
                42,
                [2581720956, 1925393290, 3661312704, 2876485805, 750819978],
            ),
            (
                u32::MAX,
                [3850105811, 813802916, 3073704848, 4054706436, 3630262831],
            ),
        ];
        for (seed, outputs) in published {
            let mut rng = Mulberry32::new(seed);
            assert_eq!([(); 5].map(|()| rng.next_u32()), outputs);
        }
    }
}
