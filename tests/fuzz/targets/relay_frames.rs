//! Relay frames, sealed signals and STUN requests, from a stranger and from a member.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_transport::fuzzing::survive_frames(data));
