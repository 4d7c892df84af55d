//! Results go to standard output and complaints to standard error. Either may have been closed.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

/// The exit code for input that cannot be used.
pub const BAD_INPUT: u8 = 2;

/// Standard output. Once its reader has gone the rest is dropped, so the exit code still tells the result.
pub struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, dropped: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(dropped) } else { Err(error) })
}

/// Unlike `eprintln!`, it does not panic when there is nobody to tell.
pub fn complain(complaint: impl Display) {
    writeln!(io::stderr(), "bocage: {complaint:#}").ok();
}
