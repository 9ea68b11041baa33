//! Output through miniaudio, which needs no system package to build.

use std::{
    f32::consts::FRAC_PI_4,
    fs,
    sync::{
        Arc,
        mpsc::{SyncSender, sync_channel},
    },
};

use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use crate::SAMPLE_RATE;

const MAX_VOICES: usize = 24;

/// A mono sound.
#[derive(Clone)]
pub struct Clip(Arc<[f32]>);

/// The default sound device, playing.
pub struct Speaker {
    _device: Device<f32>,
    voices: SyncSender<Voice>,
}

impl Speaker {
    /// Opens the device, if there is one.
    pub fn open() -> Option<Self> {
        // ALSA complains on stderr when it has no card.
        let mut devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
        let has_card =
            devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"pcm"));
        let alsa = has_card.then_some(Backend::Alsa);
        let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]
            .into_iter()
            .chain(alsa);
        let context = ContextBuilder::new()
            .preferred_backends(backends)
            .build()
            .ok()?;
        let (voices, started) = sync_channel(MAX_VOICES);
        let mut mixer = Mixer::new();
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::try_from(SAMPLE_RATE).ok()?)
            .with_callback(move |_, out| {
                started.try_iter().for_each(|voice| mixer.start(voice));
                mixer.fill(out);
            })
            .ok()?;
        device.device_start().ok()?;
        Some(Self {
            _device: device,
            voices,
        })
    }

    pub fn load(&self, samples: &[f32]) -> Clip {
        Clip(samples.into())
    }

    /// Starts a clip between the left (`pan` -1) and the right (1).
    pub fn play(&self, clip: &Clip, gain: f32, pan: f32) {
        // A full queue means that the device has stalled, and a late sound is worse than none.
        self.voices.try_send(Voice::new(clip, gain, pan)).ok();
    }
}

struct Voice {
    clip: Clip,
    gains: [f32; 2],
    played: usize,
}

impl Voice {
    fn new(clip: &Clip, gain: f32, pan: f32) -> Self {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        Self {
            clip: clip.clone(),
            gains: [left * gain, right * gain],
            played: 0,
        }
    }
}

struct Mixer {
    voices: Vec<Voice>,
}

impl Mixer {
    fn new() -> Self {
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
        }
    }

    fn start(&mut self, voice: Voice) {
        if self.voices.len() == MAX_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(voice);
    }

    /// Writes the next stereo frames.
    fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        self.voices.retain_mut(|voice| {
            let clip = &voice.clip.0;
            for (frame, sample) in out.chunks_exact_mut(2).zip(&clip[voice.played..]) {
                frame[0] += sample * voice.gains[0];
                frame[1] += sample * voice.gains[1];
                voice.played += 1;
            }
            voice.played < clip.len()
        });
        // Many sounds at once are squeezed, not clipped.
        out.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone() -> Clip {
        Clip((0..5000).map(|n| 0.5 * (n as f32 / 10.0).sin()).collect())
    }

    fn peaks(mixer: &mut Mixer) -> [f32; 2] {
        let mut out = vec![9.0; 8 * SAMPLE_RATE as usize];
        out.chunks_mut(512).for_each(|chunk| mixer.fill(chunk));
        [0, 1].map(|side| {
            out.iter()
                .skip(side)
                .step_by(2)
                .fold(0.0, |most, sample| sample.abs().max(most))
        })
    }

    #[test]
    fn a_clip_plays_once_on_its_side_at_its_volume() {
        let mut mixer = Mixer::new();
        mixer.start(Voice::new(&tone(), 1.0, -1.0));
        let [loud, right] = peaks(&mut mixer);
        assert!(loud > 0.3 && right < 0.001);
        assert_eq!(peaks(&mut mixer), [0.0, 0.0]);
        mixer.start(Voice::new(&tone(), 0.1, -1.0));
        assert!(peaks(&mut mixer)[0] < loud / 8.0);
    }

    #[test]
    fn a_flood_of_clips_is_bounded_in_number_and_loudness() {
        let mut mixer = Mixer::new();
        (0..1000).for_each(|_| mixer.start(Voice::new(&tone(), 1.0, 0.0)));
        assert_eq!(mixer.voices.len(), MAX_VOICES);
        assert!(peaks(&mut mixer).iter().all(|&peak| peak <= 1.0));
    }
}
