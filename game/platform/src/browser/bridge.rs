//! The functions of `assets/web/bridge.js`.

use js_sys::Error;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    /// The page's whole address.
    pub fn address() -> String;
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(url: &str);
    /// Each value that the address gives to `name`.
    pub fn parameter(name: &str) -> Vec<String>;

    #[wasm_bindgen(js_name = countPresence)]
    pub fn count_presence(change: i32);
    /// Covers the game with a message and a Reload button, and stops its frames.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(text: &str);
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen() -> bool;
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(file_name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(extension: &str, max_bytes: usize);
    #[wasm_bindgen(js_name = hasChosenFile)]
    pub fn has_chosen_file() -> bool;
    #[wasm_bindgen(js_name = takeChosenFile)]
    pub fn take_chosen_file() -> Option<String>;

    #[wasm_bindgen(js_name = setFrameGap)]
    pub fn set_frame_gap(millis: u32);
    #[wasm_bindgen(js_name = graphicsGeneration)]
    pub fn graphics_generation() -> Option<u32>;
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> bool;
    #[wasm_bindgen(js_name = placeCopyButton)]
    pub fn place_copy_button(left: f32, top: f32, width: f32, height: f32, text: &str);
    #[wasm_bindgen(js_name = takePasted)]
    pub fn take_pasted() -> String;

    /// A JSON list of pairs: a pad's index, and a `Change`.
    #[wasm_bindgen(js_name = takePadChanges)]
    pub fn take_pad_changes() -> String;
    /// Each is a `KeyEvent` as JSON.
    #[wasm_bindgen(js_name = takeKeyEvents)]
    pub fn take_key_events() -> Vec<String>;
    #[wasm_bindgen(js_name = expectText)]
    pub fn expect_text(expected: bool, x: f32, y: f32);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = catchBack)]
    pub fn catch_back(wanted: bool);

    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    /// Takes a `Page` as JSON.
    #[wasm_bindgen(js_name = showToReader)]
    pub fn show_to_reader(page: &str);
    /// A JSON pair: an item's id, and a `Request`.
    #[wasm_bindgen(js_name = takeReaderRequest)]
    pub fn take_reader_request() -> Option<String>;

    #[wasm_bindgen(js_name = languageTags)]
    pub fn language_tags() -> Vec<String>;
    #[wasm_bindgen(js_name = wishedLanguages)]
    pub fn wished_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = languageNames)]
    pub fn language_names(tag: &str) -> String;
    #[wasm_bindgen(catch, js_name = languageSource)]
    pub fn language_source(tag: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str);
    #[wasm_bindgen(js_name = forgetAskedLanguage)]
    pub fn forget_asked_language();

    #[wasm_bindgen(js_name = hasLetter)]
    pub fn has_letter(letter: &str) -> bool;
    #[wasm_bindgen(js_name = measureText)]
    pub fn measure_text(text: &str, bold: bool) -> f32;
    #[wasm_bindgen(js_name = paintText)]
    pub fn paint_text(
        text: &str,
        bold: bool,
        size: f32,
        x: usize,
        y: usize,
        width: usize,
        rgba: &mut [u8],
    );

    /// Left, top, width and height of each.
    #[wasm_bindgen(js_name = placeFields)]
    pub fn place_fields(rects: &[f32]);
    #[wasm_bindgen(js_name = openTextBox)]
    pub fn open_text_box(label: &str, text: &str, max_chars: usize);
    #[wasm_bindgen(js_name = textBoxText)]
    pub fn text_box_text() -> String;
    #[wasm_bindgen(js_name = textBoxOutcome)]
    pub fn text_box_outcome() -> Option<bool>;
    #[wasm_bindgen(js_name = textBoxWasCancelled)]
    pub fn text_box_was_cancelled() -> bool;
    #[wasm_bindgen(js_name = closeTextBox)]
    pub fn close_text_box();

    #[wasm_bindgen(catch, js_name = readItem)]
    pub fn read_item(name: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_name = writeItem)]
    pub fn write_item(name: &str, text: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = appendItem)]
    pub fn append_item(name: &str, text: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    pub fn remove_item(name: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_name = renameItem)]
    pub fn rename_item(name: &str, new_name: &str) -> Result<(), Error>;
    /// A JSON object of sizes by name.
    #[wasm_bindgen(catch, js_name = listItems)]
    pub fn list_items(folder: &str) -> Result<String, Error>;
}

#[wasm_bindgen]
extern "C" {
    /// Writes a line to the browser's console.
    #[wasm_bindgen(js_namespace = console)]
    pub fn log(line: &str);
}
