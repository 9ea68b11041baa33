//! Output through miniaudio, which needs no system package to build.
//!
//! Opening or closing a device can wait for ever on a sound server that is frozen or gone. So the
//! device lives on a thread that the game never waits for, which opens it again when it falls silent.

#[cfg_attr(all(windows, target_env = "gnu"), path = "device_mingw.rs")]
mod device;

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::Duration;

use crate::mixer::{Mixer, Span, Tone, Voice};

const MAX_WAITING_VOICES: usize = 64;
/// How often a missing device is looked for, and for how long one may ask for no samples.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// A mono sound.
#[derive(Clone)]
pub struct Clip(Arc<[f32]>);

/// The default sound device, whenever there is one.
pub struct Speaker {
    voices: SyncSender<Voice>,
    shared: Arc<Shared>,
}

struct Shared {
    /// The bits of two floats, which the device's thread must never wait for.
    now: AtomicU64,
    music_gain: AtomicU32,
    /// Only devices lock it. It outlasts each, so the clock and the music go on where they were.
    mixer: Mutex<(Mixer, Receiver<Voice>)>,
}

impl Speaker {
    /// Returns at once. The device stays open until the process ends.
    pub fn open() -> Option<Self> {
        let (voices, started) = sync_channel(MAX_WAITING_VOICES);
        let shared = Arc::new(Shared {
            now: AtomicU64::default(),
            music_gain: AtomicU32::default(),
            mixer: Mutex::new((Mixer::default(), started)),
        });
        keep_playing(Arc::clone(&shared), CHECK_INTERVAL);
        Some(Self { voices, shared })
    }

    /// Whether there has been a device, so that clips are worth making.
    pub fn has_output(&self) -> bool {
        self.now() > 0.0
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

/// `patience` is the time that the next device gets to ask for its first samples.
fn keep_playing(shared: Arc<Shared>, patience: Duration) {
    spawn(move || {
        let opened_at = shared.now.load(Relaxed);
        let device = loop {
            match device::start(filler(Arc::clone(&shared))) {
                Some(device) => break device,
                None => sleep(CHECK_INTERVAL),
            }
        };
        let mut heard_at = opened_at;
        sleep(patience);
        while heard_at != shared.now.load(Relaxed) {
            heard_at = shared.now.load(Relaxed);
            sleep(CHECK_INTERVAL);
        }
        // A suspended output takes any number of connections and serves none, so those must stay few.
        let patience = if heard_at == opened_at {
            2 * patience
        } else {
            tracing::warn!("the sound device has fallen silent");
            CHECK_INTERVAL
        };
        keep_playing(shared, patience);
        drop(device);
    });
}

fn filler(shared: Arc<Shared>) -> impl FnMut(&mut [f32]) + Send {
    let mut is_first = true;
    move |out| {
        let Ok(mut locked) = shared.mixer.try_lock() else {
            return out.fill(0.0);
        };
        let (mixer, started) = &mut *locked;
        // What has waited for a device is too late.
        let is_late = std::mem::take(&mut is_first);
        for voice in started.try_iter().filter(|_| !is_late) {
            mixer.start(voice);
        }
        mixer.wanted_music_gain = f32::from_bits(shared.music_gain.load(Relaxed));
        mixer.fill(out);
        shared.now.store(mixer.now().to_bits(), Relaxed);
    }
}
