//! Packets from someone without a member's token.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_session::testbed::survive_packets(data));
