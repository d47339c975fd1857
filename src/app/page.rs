//! Bindings to the JavaScript in `assets/web`, where each function is documented.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = folderUrl)]
    pub fn folder_url() -> String;
    pub fn fragment() -> String;
    #[wasm_bindgen(js_name = showCode)]
    pub fn show_code(code: &str);
    #[wasm_bindgen(js_name = catchBack)]
    pub fn catch_back(is_wanted: bool);
    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back() -> bool;
    #[wasm_bindgen(js_name = logLevel)]
    pub fn log_level() -> String;
}

#[wasm_bindgen(raw_module = "./frames.js")]
extern "C" {
    pub fn rest(milliseconds: f64);
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = hasSeenPad)]
    pub fn has_seen_pad() -> bool;
}

#[wasm_bindgen(raw_module = "./field.js")]
extern "C" {
    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(corners: &[f32], size: f32, text: &str, hint: &str, is_selected: bool);
    #[wasm_bindgen(js_name = isFieldShown)]
    pub fn is_field_shown() -> bool;
    #[wasm_bindgen(js_name = hideField)]
    pub fn hide_field();
    #[wasm_bindgen(js_name = takeEdit)]
    pub fn take_edit() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./errands.js")]
extern "C" {
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(text: &str, link: &str);
    #[wasm_bindgen(js_name = takeDownloadRefusal)]
    pub fn take_download_refusal() -> bool;
    pub fn download(path: &str);
    #[wasm_bindgen(js_name = downloadNew)]
    pub fn download_new(name: &str, contents: &[u8]);
    #[wasm_bindgen(js_name = sharePicture)]
    pub fn share_picture(width: usize, pixels: &[u8]);
    #[wasm_bindgen(js_name = askForFile)]
    pub fn ask_for_file();
    #[wasm_bindgen(js_name = takeOpenedFile)]
    pub fn take_opened_file() -> Option<String>;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = takeFullscreenExit)]
    pub fn take_fullscreen_exit() -> bool;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeFailure)]
    pub fn take_storage_failure() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = reserveControl)]
    pub fn reserve_control(is_reserved: bool);
}

#[wasm_bindgen(raw_module = "./gesture.js")]
extern "C" {
    #[wasm_bindgen(js_name = setPlaying)]
    pub fn set_playing(is_on: bool);
}

#[wasm_bindgen(raw_module = "./events.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeTouches)]
    pub fn take_touches() -> Vec<f64>;
}

#[wasm_bindgen(raw_module = "./phone.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
    pub fn vibrate(milliseconds: u32);
}

#[wasm_bindgen(raw_module = "./speakers.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAudible)]
    pub fn set_audible(is_audible: bool);
}

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = setRoom)]
    pub fn set_room(code: &str);
    #[wasm_bindgen(js_name = setIdle)]
    pub fn set_idle(is_idle: bool);
}

#[wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeFont)]
    pub fn take_font() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = wantGlyph)]
    pub fn want_glyph(character: char) -> bool;
    #[wasm_bindgen(js_name = wantEmoji)]
    pub fn want_emoji();
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = notice)]
    pub fn fail(kind: &str, detail: &str);
    #[wasm_bindgen(js_namespace = console)]
    pub fn log(line: &str);
}
