//! `make plugin`, the tutorial and an old plugin, tried with make and Cargo on a small copy of the repository.

#![cfg(unix)]

mod checkout;
mod names;
mod released;
mod tutorial;
