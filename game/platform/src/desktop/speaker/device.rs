//! The sound device, through maudio.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::SAMPLE_RATE;

pub type Device = maudio::device::Device<f32>;

static HAS_HAD_SERVER: AtomicBool = AtomicBool::new(false);

/// Plays what `fill` writes, in stereo, on the default device if there is one.
pub fn start(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    let open = |backends: &[Backend]| {
        let mut builder = ContextBuilder::new();
        builder.preferred_backends(backends.to_vec()).build().ok()
    };
    let served = open(&[Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio]);
    // Taking the card while the server restarts would keep the server, and all other programs, from it.
    let has_had_server = HAS_HAD_SERVER.fetch_or(served.is_some(), Relaxed);
    let card = || (!has_had_server && has_card()).then(|| open(&[Backend::Alsa]))?;
    let context = served.or_else(card)?;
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

/// ALSA complains on stderr when it has none.
fn has_card() -> bool {
    let mut devices = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"pcm"))
}
