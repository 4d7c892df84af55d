//! The loop that drives the engine and the game, one update to a frame.
//!
//! Fyrox's own executor panics without OpenGL, has no frame cap, and parses the command line itself.

use super::{
    events,
    meter::{FrameCost, Meter},
    resolution::{AutoScale, interface_scale},
};
use crate::{
    app::App,
    guard::without_panic,
    scene::{Frame, StagePass},
    space::Vec2,
    ui::Board,
};
use fyrox::{
    application::ApplicationHandler,
    core::pool::Handle,
    engine::{ApplicationLoopController, Engine, GraphicsContext},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    gui::UserInterface,
    renderer::QualitySettings,
    scene::Scene,
    window::{Fullscreen, WindowId},
};
use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

const SHORTEST_FRAME: Duration = Duration::from_micros(8_333);
/// Between frames, once a game that is paused or in the background has had no input for as long.
const DOZE: Duration = Duration::from_millis(500);
/// A stall is not made up for, or animations would jump.
const LONGEST_STEP: f32 = 0.3;
const WIDEST_TARGET: f32 = 4096.0;

pub struct Host {
    engine: Engine,
    pub app: App,
    board: Handle<Board>,
    scene: Option<Handle<Scene>>,
    auto_scale: AutoScale,
    last_frame: Instant,
    last_input: Instant,
    focused: bool,
    pub meter: Meter,
    title: String,
    fullscreen: bool,
    pub failure: Option<String>,
}

impl Host {
    pub fn new(mut engine: Engine, app: App, meter: Meter) -> Self {
        let mut ui = UserInterface::new(Vec2::new(1280.0, 720.0));
        let board = Board::add_to(&mut ui);
        engine.user_interfaces.add(ui);
        Self {
            engine,
            app,
            board,
            scene: None,
            auto_scale: AutoScale::default(),
            last_frame: Instant::now(),
            last_input: Instant::now(),
            focused: true,
            meter,
            title: String::new(),
            fullscreen: false,
            failure: None,
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        without_panic(|| self.engine.initialize_graphics_context(event_loop))?.map_err(|error| error.to_string())?;
        let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
        let mut quality = QualitySettings::low();
        quality.csm_settings.enabled = false;
        renderer.add_render_pass(Rc::new(RefCell::new(StagePass)));
        renderer.set_quality_settings(&quality).map_err(|error| error.to_string())
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let GraphicsContext::Initialized(graphics) = &self.engine.graphics_context else { return Ok(()) };
        let (window, settings) = (&graphics.window, &self.app.settings);
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let still = self.app.is_paused() || self.is_dozing();
        if std::mem::replace(&mut self.fullscreen, settings.fullscreen) != settings.fullscreen {
            window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        let pixels =
            Vec2::new(window.inner_size().width as f32, window.inner_size().height as f32).sup(&Vec2::repeat(64.0));
        let scale = interface_scale(pixels, window.scale_factor() as f32, settings.interface_scale);
        let target_size = self.target_size(pixels, (!still).then_some(elapsed));

        let seconds = elapsed.min(LONGEST_STEP);
        let frame = Frame { seconds, screen: pixels / scale, target_size, volumes: Default::default(), still };
        self.app.update(&mut self.engine.scenes, frame);
        self.forget_old_scene();
        self.app.painter.begin(pixels, scale);
        self.app.draw(self.meter.recent());
        Board::show(self.engine.user_interfaces.first_mut(), self.board, self.app.painter.finish());

        let own_seconds = self.last_frame.elapsed().as_secs_f32();

        self.engine.update(
            seconds,
            ApplicationLoopController::ActiveEventLoop(event_loop),
            &mut 0.0,
            Default::default(),
        );
        while self.engine.user_interfaces.first_mut().poll_message().is_some() {}
        self.engine.render().map_err(|error| format!("the frame could not be drawn: {error}"))?;
        if !still {
            let draw_calls =
                self.engine.graphics_context.as_initialized_ref().renderer.get_statistics().geometry.draw_calls;
            self.meter.note(FrameCost { seconds: elapsed, own_seconds, draw_calls });
        }
        let title = self.app.title();
        if title != self.title {
            self.engine.graphics_context.as_initialized_ref().window.set_title(&title);
            self.title = title;
        }
        Ok(())
    }

    /// The renderer would keep a closed scene's meshes for another minute, so quick loads would pile up.
    fn forget_old_scene(&mut self) {
        let scene = self.engine.scenes.pair_iter().map(|(handle, _)| handle).next();
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.engine.graphics_context.as_initialized_mut().renderer.flush();
        }
    }

    fn is_dozing(&self) -> bool {
        self.last_input.elapsed() > DOZE && (self.app.is_paused() || !self.focused && self.app.is_waiting())
    }

    /// The size that the 3D scene is drawn at. `elapsed` is the time of a frame that drew it.
    fn target_size(&mut self, pixels: Vec2, elapsed: Option<f32>) -> Vec2 {
        let scale = match self.app.settings.render_scale {
            0 => {
                elapsed.into_iter().for_each(|seconds| self.auto_scale.note_frame(seconds));
                self.auto_scale.scale()
            }
            percent => percent as f32 / 100.0,
        };
        (pixels * scale.min(WIDEST_TARGET / pixels.max())).map(f32::round)
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if matches!(self.engine.graphics_context, GraphicsContext::Uninitialized(_)) && self.open(event_loop).is_err() {
            self.failure = Some(
                "the game needs OpenGL 3.3, and this display offers none; install your graphics driver or Mesa".into(),
            );
        }
        self.last_frame = Instant::now();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let WindowEvent::Focused(focused) = event {
            self.focused = focused;
        }
        if event != WindowEvent::RedrawRequested {
            self.last_input = Instant::now();
        }
        let result = match event {
            WindowEvent::CloseRequested => return self.app.close(),
            WindowEvent::Resized(size) => self.engine.set_frame_size(size.into()).map_err(|error| error.to_string()),
            WindowEvent::RedrawRequested if !self.app.leaving => self.frame(event_loop),
            event => {
                return events::input(event)
                    .into_iter()
                    .for_each(|input| self.app.input(&mut self.engine.scenes, input));
            }
        };
        self.failure = self.failure.take().or(result.err());
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let due = self.last_frame + if self.is_dozing() { DOZE } else { SHORTEST_FRAME };
        match &self.engine.graphics_context {
            _ if self.app.leaving || self.failure.is_some() => event_loop.exit(),
            GraphicsContext::Initialized(graphics) if Instant::now() >= due => {
                graphics.window.request_redraw();
                event_loop.set_control_flow(ControlFlow::Wait);
            }
            _ => event_loop.set_control_flow(ControlFlow::WaitUntil(due)),
        }
    }
}
