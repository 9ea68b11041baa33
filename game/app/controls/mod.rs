//! From the kit's devices to the input of a seat.

mod bindings;
mod steering;

pub use bindings::{Action, Bindings};
pub use steering::{PlayerDevices, Rail, Steering};
