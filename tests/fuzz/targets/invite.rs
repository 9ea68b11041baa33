//! Whatever is pasted as an invite, or asked of a server as one.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_transport::fuzzing::survive_invite(data));
