//! A display of its own for each test, worked by real mouse and key events.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, ExitStatus, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};
use tempfile::TempDir;

/// Far longer than anything takes. It only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(300);

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(150));
    }
}

/// A program that is stopped when this is dropped.
pub struct Running(Child);

impl Running {
    /// Starts a program, keeping its standard output.
    pub fn start(command: &mut Command) -> Self {
        Self(command.stdout(Stdio::piped()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().unwrap()
    }

    /// Waits for it to end well, and gives what it printed.
    #[track_caller]
    pub fn finish(mut self) -> String {
        let (status, mut output) = (wait_for("the program to end", || self.status()), String::new());
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        assert!(status.success(), "{status}: {output}");
        output
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked, not killed, so that the X server removes its socket.
        if self.status().is_none() {
            Command::new("sh").args(["-c", "kill $0", &self.0.id().to_string()]).status().ok();
            self.0.wait().ok();
        }
    }
}

/// An X server with a window manager, and an empty home folder.
pub struct Screen {
    _manager: Option<Running>,
    _server: Running,
    display: String,
    home: TempDir,
}

impl Screen {
    /// Starts a screen of so many pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let size = format!("{width}x{height}x24");
        let mut server =
            Running::start(Command::new("Xvfb").args(["-displayfd", "1", "-noreset", "-screen", "0", &size]));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        let home = tempfile::tempdir().unwrap();
        let mut screen = Self { _manager: None, _server: server, display: format!(":{number}"), home };
        let mut manager = screen.command("openbox");
        manager.args(["--config-file", concat!(env!("CARGO_MANIFEST_DIR"), "/src/openbox.xml")]).stderr(Stdio::null());
        screen._manager = Some(Running::start(&mut manager));
        wait_for("the window manager", || screen.try_xdotool(&["get_num_desktops"]));
        screen
    }

    /// The home folder of the programs on this screen, and their working folder.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// A program that will use this screen and its home folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home()).env("DISPLAY", &self.display).env("HOME", self.home());
        for inherited in ["WAYLAND_DISPLAY", "BOCAGE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
            command.env_remove(inherited);
        }
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// The title of the window that has the keyboard.
    pub fn title(&self) -> Option<String> {
        self.try_xdotool(&["getactivewindow", "getwindowname"])
    }

    /// Waits for the title to hold some words.
    #[track_caller]
    pub fn wait_for_title(&self, words: &str) {
        wait_for(&format!("the title `{words}`"), || self.title().filter(|title| title.contains(words)));
    }

    /// Moves the mouse to a pixel.
    pub fn point(&self, [x, y]: [u32; 2]) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    /// Clicks the left button at a pixel.
    pub fn click(&self, pixel: [u32; 2]) {
        self.point(pixel);
        self.xdotool(&["click", "1"]);
    }

    /// Drags with the left button from one pixel to another.
    pub fn drag(&self, from: [u32; 2], to: [u32; 2]) {
        self.point(from);
        self.xdotool(&["mousedown", "1"]);
        self.point(to);
        self.xdotool(&["mouseup", "1"]);
    }

    /// Presses a key, or a chord such as `ctrl+z`. `alt+F4` closes the window.
    pub fn key(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    /// Runs any other `xdotool` command.
    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.try_xdotool(arguments).unwrap_or_else(|| panic!("xdotool {arguments:?} failed"))
    }

    /// The red, green and blue of each pixel in a rectangle: left, top, width and height.
    pub fn pixels(&self, [x, y, width, height]: [u32; 4]) -> Vec<u8> {
        let crop = format!("{width}x{height}+{x}+{y}");
        let arguments = ["-silent", "-window", "root", "-crop", &crop, "-depth", "8", "rgb:-"];
        let pixels = self.command("import").args(arguments).output().unwrap().stdout;
        assert_eq!(pixels.len() as u32, width * height * 3, "the screen could not be read");
        pixels
    }

    fn try_xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
