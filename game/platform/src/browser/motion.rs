//! The wish for less motion, as the browser passes it on.

pub fn is_reduced() -> bool {
    super::bridge::prefers_reduced_motion()
}
