//! Background jobs, each in a worker that runs another copy of this program.

use bocage_campaign::Trials;
use bocage_content::{
    background::{self, Job},
    platform::Listener,
};
use bocage_session::{Judging, Thinker};
use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// The listener is given bytes for news, and text for a failure.
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(name: &str, packed: Vec<u8>, listener: JsValue) -> u32;
    #[wasm_bindgen(js_name = stopJob)]
    fn stop_job(number: u32);
}

struct Running(u32);

impl Drop for Running {
    fn drop(&mut self) {
        stop_job(self.0);
    }
}

pub fn start(name: &str, packed: Vec<u8>, listener: Listener) -> Box<dyn Send> {
    let listen =
        move |news: JsValue| listener(news.as_string().map_or_else(|| Ok(Uint8Array::from(news).to_vec()), Err));
    Box::new(Running(start_job(name, packed, Closure::<dyn Fn(JsValue)>::new(listen).into_js_value())))
}

/// Does a job to its end, in a worker.
#[wasm_bindgen]
pub fn work(name: &str, packed: Vec<u8>, post: &Function) {
    let tell = |news: Result<Vec<u8>, String>| {
        let news = news.map_or_else(JsValue::from, |bytes| Uint8Array::from(&*bytes).into());
        post.call1(&JsValue::NULL, &news).ok();
    };
    match name {
        Thinker::NAME => background::work::<Thinker>(packed, &tell),
        Judging::NAME => background::work::<Judging>(packed, &tell),
        Trials::NAME => background::work::<Trials>(packed, &tell),
        _ => tell(Err(format!("there is no job called `{name}`"))),
    }
}
