//! `make plugin` and the tutorial, tried with make and Cargo themselves on a small copy of the repository.

#![cfg(unix)]

mod checkout;
mod names;
mod tutorial;
