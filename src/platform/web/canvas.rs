//! Runs the page in eframe, on one canvas after another: a browser may take a canvas's graphics away at any time.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui;
use wasm_bindgen::prelude::*;

use super::{Page, host};

/// Returns at once; the browser then drives the program.
pub fn run_in_page() {
    wasm_bindgen_futures::spawn_local(async {
        let Err(error) = run().await;
        host::failed(error);
    });
}

async fn run() -> Result<std::convert::Infallible, JsValue> {
    let (runner, page) = (eframe::WebRunner::new(), Rc::new(RefCell::new(None::<Page>)));
    let hidden = OnCanvas(page.clone());
    host::when_hidden(Closure::<dyn Fn()>::new(move || hidden.with(Page::store_work)).into_js_value());
    let free = OnCanvas(page.clone());
    host::when_free(Closure::<dyn Fn() -> bool>::new(move || free.with(|page| page.window.work(1))).into_js_value());
    loop {
        let app = OnCanvas(page.clone());
        let create: eframe::AppCreator = Box::new(move |creation| {
            let context = &creation.egui_ctx;
            let page = app.0.take().map_or_else(|| Page::new(context), |page| page.moved_to(context));
            host::started(page.inbox.clone());
            app.0.replace(Some(page));
            Ok(Box::new(app))
        });
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        match runner.start(host::canvas().await.unchecked_into(), options, create).await {
            Ok(()) => host::canvas_lost().await,
            Err(_) if host::is_canvas_lost() => {}
            Err(error) => return Err(error),
        }
        runner.destroy();
        OnCanvas(page.clone()).with(Page::store_work);
    }
}

/// eframe drops its app with the canvas, so it is only lent the page.
struct OnCanvas(Rc<RefCell<Option<Page>>>);

impl OnCanvas {
    fn with<T: Default>(&self, act: impl FnOnce(&mut Page) -> T) -> T {
        // After a panic it stays borrowed.
        self.0.try_borrow_mut().ok().and_then(|mut page| page.as_mut().map(act)).unwrap_or_default()
    }
}

impl eframe::App for OnCanvas {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.with(|page| page.show(ui));
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.with(|page| page.window.backdrop())
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        self.with(|page| page.pass_on(context, output));
    }
}
