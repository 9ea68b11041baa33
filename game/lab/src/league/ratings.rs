//! A league's ratings. A room's standings use the same model.

pub(super) use bulwark_ratings::{Ratings, SCALE};

pub(super) type Orders = bulwark_ratings::Orders<u8>;
