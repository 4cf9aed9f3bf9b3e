//! What the page does for the program. `web/host.js` is the other side.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Promise;

use super::inbox::Inbox;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// A canvas to draw on. After one is lost, this waits until the browser grants another.
    pub async fn canvas() -> JsValue;
    #[wasm_bindgen(js_name = canvasLost)]
    pub async fn canvas_lost();
    #[wasm_bindgen(js_name = isCanvasLost)]
    pub fn is_canvas_lost() -> bool;
    /// The browser's language tags, the most wanted first.
    pub fn languages() -> Vec<String>;
    /// The page's own, without a fragment.
    pub fn address() -> String;
    /// Whether the page is in a frame of another.
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// The address's fragment, or else the one that the page was saved with. A reload brings neither again.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;
    /// For each canvas.
    pub fn started(inbox: Inbox);
    #[wasm_bindgen(js_name = whenHidden)]
    pub fn when_hidden(act: JsValue);
    /// Once `work_soon` has been called, `work` is called between frames until it returns false.
    #[wasm_bindgen(js_name = whenFree)]
    pub fn when_free(work: JsValue);
    #[wasm_bindgen(js_name = workSoon)]
    pub fn work_soon();
    pub fn failed(error: JsValue);
    /// With the seconds until another frame is wanted, if one is.
    pub fn drew(delay: Option<f64>);
    /// Has eframe look for something to draw.
    pub fn wake();

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file(is_class: bool);
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = downloadPage)]
    pub fn download_page(name: &str, fragment: &str);
    /// True if the clipboard took it.
    pub fn copy(text: &str) -> Promise;
    #[wasm_bindgen(js_name = askForLastingStorage)]
    pub fn ask_for_lasting_storage();
    #[wasm_bindgen(js_name = setAtExit)]
    pub fn set_at_exit(is_at_exit: bool);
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
