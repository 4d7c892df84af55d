//! Results go to standard output and complaints to standard error. Either may have been closed.

use bocage_rules::printable;
use std::{
    fmt::{self, Display},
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

    /// Whoever prints a user's text makes it one line. This stops any escape that is left, in JSON too.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.write_all(text.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n").as_bytes())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(io::stdout().flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, dropped: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(dropped) } else { Err(error) })
}

/// Unlike `eprintln!`, it does not panic when there is nobody to tell. Further lines are indented, so that
/// none can pass for a result.
pub fn complain(complaint: impl Display) {
    let complaint = format!("{complaint:#}");
    let lines: Vec<_> = complaint.split('\n').map(|line| printable(line.trim_start())).collect();
    writeln!(io::stderr(), "bocage: {}", lines.join("\n  ")).ok();
}
