//! miniaudio's own interface, since maudio 0.1.15 does not compile for Windows' GNU target.

#![allow(unsafe_code, reason = "miniaudio is a C library")]

use std::ffi::c_void;
use std::ptr::null_mut;

use maudio_sys::ffi;

use crate::SAMPLE_RATE;

const CHANNELS: u32 = 2;

type Fill = Box<dyn FnMut(&mut [f32]) + Send>;

/// miniaudio keeps pointers to both parts, so they stay where they are until the process ends.
pub struct Device(*mut ffi::ma_device);

/// Plays what `fill` writes, in stereo, on the default device if there is one.
pub fn start(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<Device> {
    let device = Box::into_raw(Box::<ffi::ma_device>::new_zeroed()).cast();
    // SAFETY: the device and `fill` are never freed, and only the device's thread calls `fill`.
    unsafe {
        let mut config = ffi::ma_device_config_init(ffi::ma_device_type_ma_device_type_playback);
        config.playback.format = ffi::ma_format_ma_format_f32;
        config.playback.channels = CHANNELS;
        config.sampleRate = SAMPLE_RATE;
        config.dataCallback = Some(call_fill);
        config.pUserData = Box::into_raw(Box::<Fill>::new(Box::new(fill))).cast();
        if ffi::ma_device_init(null_mut(), &config, device) != ffi::ma_result_MA_SUCCESS {
            return None;
        }
        let device = Device(device);
        (ffi::ma_device_start(device.0) == ffi::ma_result_MA_SUCCESS).then_some(device)
    }
}

unsafe extern "C" fn call_fill(
    device: *mut ffi::ma_device,
    output: *mut c_void,
    _input: *const c_void,
    frames: u32,
) {
    // SAFETY: `start` set the user data and the format, and miniaudio has zeroed this many frames.
    unsafe {
        let samples = std::slice::from_raw_parts_mut(output.cast(), (frames * CHANNELS) as usize);
        (*(*device).pUserData.cast::<Fill>())(samples);
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `start` made it, and nothing uses it afterwards.
        unsafe { ffi::ma_device_uninit(self.0) };
    }
}
