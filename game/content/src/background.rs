//! Work that must not hold up a frame. It gets a thread or, in a browser, a worker that shares no memory.

use crate::{guard, platform};
use bincode::{
    config::standard,
    serde::{decode_from_slice, encode_to_vec},
};
use bocage_rules::Game;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread,
};

pub trait Job: Send + Sized + 'static {
    /// What its thread is called, and what a worker knows it by.
    const NAME: &str;
    type News: Serialize + DeserializeOwned + Send;
    /// All that a worker needs to do it.
    type Packed: Serialize + DeserializeOwned;

    /// It should end soon after `is_wanted` says no.
    fn run(self, tell: &dyn Fn(Self::News), is_wanted: &(dyn Fn() -> bool + Sync)) -> Result<(), String>;
    fn pack(self) -> Result<Self::Packed, String>;
    fn unpack(packed: Self::Packed) -> Result<Self, String>;
}

/// Why a job has no more news.
pub struct Failure {
    /// In one line.
    pub cause: String,
    pub details: String,
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self { details: cause.clone(), cause }
    }
}

type Post<J> = Sender<Result<<J as Job>::News, Failure>>;

/// A job under way. Dropping it stops the job.
pub struct Background<J: Job> {
    news: Receiver<Result<J::News, Failure>>,
    _wanted: Option<Box<dyn Send>>,
}

impl<J: Job> Background<J> {
    pub fn start(job: J) -> Self {
        let (post, news) = mpsc::channel();
        let started = match platform::browser() {
            Some(browser) => on_worker(job, post.clone(), browser),
            None => on_thread(job, post.clone()),
        };
        Self { news, _wanted: started.map_err(|cause| post.send(Err(cause.into()))).ok() }
    }

    /// The next news, once there is any. Asking a job that has ended for more is a failure.
    pub fn poll(&self) -> Option<Result<J::News, Failure>> {
        match self.news.try_recv() {
            Ok(news) => Some(news),
            Err(TryRecvError::Empty) => None,
            Err(error @ TryRecvError::Disconnected) => Some(Err(error.to_string().into())),
        }
    }
}

fn on_thread<J: Job>(job: J, post: Post<J>) -> Result<Box<dyn Send>, String> {
    let wanted = Arc::new(());
    let watch = Arc::downgrade(&wanted);
    let work = move || {
        let done = guard::catch(|| job.run(&|news| drop(post.send(Ok(news))), &|| watch.strong_count() > 0));
        let done = done.map_err(|panic| Failure { cause: panic.summary().into(), details: panic.report() });
        done.and_then(|done| Ok(done?)).map_err(|failure| post.send(Err(failure))).ok();
    };
    thread::Builder::new().name(J::NAME.into()).spawn(work).map_err(|error| error.to_string())?;
    Ok(Box::new(wanted))
}

fn on_worker<J: Job>(job: J, post: Post<J>, browser: &platform::Browser) -> Result<Box<dyn Send>, String> {
    let listen = move |news: Result<Vec<u8>, String>| drop(post.send(news.and_then(decode).map_err(Failure::from)));
    Ok((browser.start_worker)(J::NAME, encode(job.pack()?)?, Box::new(listen)))
}

/// A worker's side of a job.
pub fn work<J: Job>(packed: Vec<u8>, tell: &dyn Fn(Result<Vec<u8>, String>)) {
    let done = decode(packed).and_then(J::unpack).and_then(|job| job.run(&|news| tell(encode(news)), &|| true));
    done.unwrap_or_else(|cause| tell(Err(cause)));
}

fn encode(value: impl Serialize) -> Result<Vec<u8>, String> {
    encode_to_vec(value, standard()).map_err(|error| error.to_string())
}

fn decode<T: DeserializeOwned>(bytes: Vec<u8>) -> Result<T, String> {
    decode_from_slice(&bytes, standard()).map(|(value, _)| value).map_err(|error| error.to_string())
}

/// A game as a job packs it.
#[derive(Serialize, Deserialize)]
pub struct PackedGame(Vec<u8>);

impl PackedGame {
    pub fn of(game: &Game) -> Result<Self, String> {
        game.to_save().map(Self).map_err(|error| error.to_string())
    }

    pub fn game(&self) -> Result<Game, String> {
        let rules = crate::mods::rules().map_err(|error| error.to_string())?;
        Game::from_save(&self.0, &rules).map_err(|error| error.to_string())
    }
}
