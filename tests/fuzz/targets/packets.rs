//! Packets from a stranger, and frames and control messages under a member's own keys.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_net::testbed::survive_packets(data));
