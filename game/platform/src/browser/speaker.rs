//! Output through the browser's Web Audio, by way of `assets/web/speaker.js`.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::SAMPLE_RATE;
use crate::mixer::{FADE_SECONDS, RELEASE_SECONDS, Span, Tone};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = Speaker)]
    type Output;
    #[wasm_bindgen(catch, constructor, js_class = Speaker)]
    fn new(release_seconds: f32, fade_seconds: f32) -> Result<Output, JsValue>;
    #[wasm_bindgen(method, js_class = Speaker)]
    fn load(this: &Output, samples: &[f32], sample_rate: u32) -> JsValue;
    #[wasm_bindgen(method, js_class = Speaker)]
    fn now(this: &Output) -> f64;
    #[wasm_bindgen(method, js_class = Speaker)]
    fn play(
        this: &Output,
        clip: &JsValue,
        gain: f32,
        pan: f32,
        rate: f32,
        start: Option<f64>,
        end: Option<f64>,
    );
    #[wasm_bindgen(method, js_class = Speaker, js_name = setMusicGain)]
    fn set_music_gain(this: &Output, gain: f32);
}

/// A mono sound.
pub struct Clip(JsValue);

pub struct Speaker(Output);

impl Speaker {
    pub fn open() -> Option<Self> {
        Output::new(RELEASE_SECONDS, FADE_SECONDS).ok().map(Self)
    }

    pub fn has_output(&self) -> bool {
        true
    }

    pub fn load(&self, samples: &[f32]) -> Clip {
        Clip(self.0.load(samples, SAMPLE_RATE))
    }

    /// The seconds that have been played. They stand still until the first click, tap or key.
    pub fn now(&self) -> f64 {
        self.0.now()
    }

    /// Plays a note of the music over `span`, or with none an effect at once.
    pub fn play(&self, clip: &Clip, Tone { gain, pan, rate }: Tone, span: Option<Span>) {
        let (start, end) = span.map(|span| (span.start, span.end)).unzip();
        self.0.play(&clip.0, gain, pan, rate, start, end);
    }

    pub fn set_music_gain(&self, gain: f32) {
        self.0.set_music_gain(gain);
    }
}
