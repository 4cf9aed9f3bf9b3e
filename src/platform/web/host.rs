//! What the page does for the program. `web/host.js` is the other side.

use eframe::web_sys::HtmlCanvasElement;
use wasm_bindgen::prelude::*;

use super::inbox::Inbox;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn canvas() -> HtmlCanvasElement;
    /// The browser's language tags, the most wanted first.
    pub fn languages() -> Vec<String>;
    /// The page's own, without a fragment.
    pub fn address() -> String;
    /// The address's fragment, or else the one that the page was saved with.
    #[wasm_bindgen(js_name = startingLink)]
    pub fn starting_link() -> Option<String>;
    pub fn started(inbox: Inbox);
    pub fn failed(error: JsValue);
    /// With the seconds until another frame is wanted, if one is.
    pub fn drew(delay: Option<f64>);
    /// Has eframe look for something to draw.
    pub fn wake();

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = downloadPage)]
    pub fn download_page(name: &str, fragment: &str);
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(link: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);

    pub fn mirror(lang: &str, figure: &str, reply: &str, focus: &str, notice: &str, prose: Vec<String>);
}

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = key)]
    pub fn item_key(index: u32) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = getItem)]
    pub fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    pub fn set_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    pub fn remove_item(key: &str) -> Result<(), JsValue>;
}
