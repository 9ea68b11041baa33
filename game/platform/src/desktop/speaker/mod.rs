//! Output through miniaudio, which needs no system package to build.

#[cfg_attr(all(windows, target_env = "gnu"), path = "device_mingw.rs")]
mod device;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{SyncSender, sync_channel};

use crate::mixer::{Mixer, Span, Tone, Voice};

const MAX_WAITING_VOICES: usize = 64;

/// A mono sound.
#[derive(Clone)]
pub struct Clip(Arc<[f32]>);

/// The default sound device, playing.
pub struct Speaker {
    _device: device::Device,
    voices: SyncSender<Voice>,
    shared: Arc<Shared>,
}

/// The bits of two floats, which the device's thread must never wait for.
#[derive(Default)]
struct Shared {
    now: AtomicU64,
    music_gain: AtomicU32,
}

impl Speaker {
    /// Opens the device, if there is one.
    pub fn open() -> Option<Self> {
        let (voices, started) = sync_channel(MAX_WAITING_VOICES);
        let shared = Arc::<Shared>::default();
        let (mut mixer, seen) = (Mixer::default(), Arc::clone(&shared));
        let device = device::start(move |out| {
            started.try_iter().for_each(|voice| mixer.start(voice));
            mixer.wanted_music_gain = f32::from_bits(seen.music_gain.load(Relaxed));
            mixer.fill(out);
            seen.now.store(mixer.now().to_bits(), Relaxed);
        })?;
        Some(Self {
            _device: device,
            voices,
            shared,
        })
    }

    pub fn load(&self, samples: &[f32]) -> Clip {
        Clip(samples.into())
    }

    /// The seconds that have been played.
    pub fn now(&self) -> f64 {
        f64::from_bits(self.shared.now.load(Relaxed))
    }

    /// Plays a note of the music over `span`, or with none an effect at once.
    pub fn play(&self, clip: &Clip, tone: Tone, span: Option<Span>) {
        // A full queue means that the device has stalled, and a late sound is worse than none.
        self.voices
            .try_send(Voice::new(Arc::clone(&clip.0), tone, span))
            .ok();
    }

    pub fn set_music_gain(&self, gain: f32) {
        self.shared.music_gain.store(gain.to_bits(), Relaxed);
    }
}
