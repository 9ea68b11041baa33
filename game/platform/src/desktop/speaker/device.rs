//! The sound device, through maudio.

use std::fs;

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::SAMPLE_RATE;

pub type Device = maudio::device::Device<f32>;

/// Plays what `fill` writes, in stereo, on the default device if there is one.
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    // ALSA complains on stderr when it has no card.
    let mut devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let has_card = devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"pcm"));
    let alsa = has_card.then_some(Backend::Alsa);
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]
        .into_iter()
        .chain(alsa);
    let context = ContextBuilder::new()
        .preferred_backends(backends)
        .build()
        .ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE).ok()?)
        .with_callback(move |_, out| fill(out))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}
