//! What a Nostr relay sends, and the envelopes inside a member's events.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| bulwark_transport::nostr::survive_events(data));
