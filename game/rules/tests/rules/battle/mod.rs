mod alert;
mod chance;
mod falling;
mod knowledge;
mod objectives;
mod properties;
mod triggers;
mod undo;
