//! Replay files.
#![no_main]

use bulwark_sim::{Playback, Replay};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(replay) = Replay::parse(&String::from_utf8_lossy(data)) {
        let (frames, last) = (replay.frames(), replay.last_state().checksum());
        let mut playback = Playback::new(replay);
        playback.seek(frames);
        assert_eq!(playback.state().checksum(), last);
        bulwark_fuzz::play_on(*playback.state());
    }
});
