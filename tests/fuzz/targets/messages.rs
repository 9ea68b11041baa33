//! Lobby messages, states and input packets under a member's own seal.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_session::testbed::survive_messages(data));
