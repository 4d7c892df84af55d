//! The loop that drives the engine and the game, one update to a frame.
//!
//! Fyrox's own executor panics without OpenGL, has no frame cap, and parses the command line itself.

use super::{
    Context,
    auto_scale::AutoScale,
    auto_tier::AutoTier,
    events,
    failures::{self, ShaderWatch},
    gamepads::Gamepads,
    meter::Meter,
    monitor,
    platform::{self, key_labels},
};
use crate::{
    app::App,
    hud::FrameCost,
    scene::{Battlefield, Frame, StagePass, Tier},
    settings::TierChoice,
    space::Vec2,
    ui::{Board, interface_scale},
};
use bocage_content::guard;
use bocage_rules::Message;
use bocage_session::Notice;
use fyrox::{
    application::ApplicationHandler,
    core::pool::Handle,
    dpi::{PhysicalPosition, PhysicalSize},
    engine::{ApplicationLoopController, Engine, GraphicsContext},
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow},
    gui::UserInterface,
    scene::Scene,
    window::{Fullscreen, Window, WindowId},
};
use std::{cell::RefCell, rc::Rc, time::Duration};
use web_time::Instant;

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
    auto_tier: AutoTier,
    /// The tier that the renderer is set up for.
    tier: Option<Tier>,
    shaders: ShaderWatch,
    gamepads: Gamepads,
    shortest_frame: Duration,
    last_frame: Instant,
    last_input: Instant,
    focused: bool,
    pub meter: Meter,
    title: String,
    fullscreen: bool,
    typing: bool,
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
            auto_tier: AutoTier::default(),
            tier: None,
            shaders: ShaderWatch::start(),
            gamepads: Gamepads::open(),
            shortest_frame: monitor::shortest_frame(None),
            last_frame: Instant::now(),
            last_input: Instant::now(),
            focused: true,
            meter,
            title: String::new(),
            fullscreen: false,
            typing: false,
            failure: None,
        }
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let GraphicsContext::Uninitialized(params) = &mut self.engine.graphics_context else { return Ok(()) };
        params.window_attributes = platform::attributes(event_loop);
        guard::catch(|| self.engine.initialize_graphics_context(event_loop))
            .map_err(|panic| failures::no_graphics_after_panic(panic.summary(), panic.place()))?
            .map_err(failures::no_graphics)?;
        self.follow_monitor();
        self.label_keys();
        let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
        renderer.add_render_pass(Rc::new(RefCell::new(StagePass::default())));
        Ok(())
    }

    fn frame(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let GraphicsContext::Initialized(graphics) = &self.engine.graphics_context else { return Ok(()) };
        match platform::prepare_frame(&graphics.window) {
            Context::Ready => {}
            Context::Lost => return Ok(()),
            Context::Restored => {
                self.engine.destroy_graphics_context().map_err(|error| error.to_string())?;
                self.tier = None;
                return self.open(event_loop);
            }
        }
        let (window, settings) = (&graphics.window, self.app.settings());
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed().as_secs_f32();
        let still = self.app.is_paused() || self.is_dozing();
        let pixels =
            Vec2::new(window.inner_size().width as f32, window.inner_size().height as f32).sup(&Vec2::repeat(64.0));
        let scale = interface_scale(pixels, window.scale_factor() as f32, settings.interface_scale);
        let target_size = self.target_size(pixels, (!still).then_some(elapsed));

        let tier = self.choose_tier((!still).then_some(elapsed))?;

        let seconds = elapsed.min(LONGEST_STEP);
        let frame = Frame { seconds, screen: pixels / scale, target_size, tier, volumes: Default::default(), still };
        self.app.update(&mut self.engine.scenes, frame);
        self.follow_scene();
        self.app.painter.begin(pixels, scale);
        self.app.draw(self.meter.recent());
        Board::show(self.engine.user_interfaces.first_mut(), self.board, self.app.painter.finish());

        let own_seconds = self.last_frame.elapsed().as_secs_f32();

        self.engine.update(
            seconds,
            ApplicationLoopController::ActiveEventLoop(event_loop),
            &mut 0.0,
            self.app.battlefield().map(Battlefield::switches).unwrap_or_default(),
        );
        while self.engine.user_interfaces.first_mut().poll_message().is_some() {}
        self.engine.render().map_err(|error| error.to_string())?;
        for details in self.shaders.rejected() {
            let message = Message::new("notice-shader").words("cause", details.lines().next().unwrap_or_default());
            self.app.report(Notice { message, details });
        }
        if !still {
            let draw_calls =
                self.engine.graphics_context.as_initialized_ref().renderer.get_statistics().geometry.draw_calls;
            self.meter.note(FrameCost { seconds: elapsed, own_seconds, draw_calls });
        }
        self.follow_app();
        Ok(())
    }

    fn window(&self) -> Option<&Window> {
        let GraphicsContext::Initialized(graphics) = &self.engine.graphics_context else { return None };
        Some(&graphics.window)
    }

    /// Gives the window the title, the mode and the input method that the game now wants.
    fn follow_app(&mut self) {
        let window = &self.engine.graphics_context.as_initialized_ref().window;
        let (title, fullscreen, typing) = (self.app.title(), self.app.settings().fullscreen, self.app.is_typing());
        if title != self.title {
            platform::show_title(window, &self.app);
        }
        if fullscreen != self.fullscreen {
            window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        // An input method would swallow the keys of the battle, so it is on only for a text box.
        if typing != self.typing {
            let size = window.inner_size();
            window.set_ime_allowed(typing);
            window.set_ime_cursor_area(PhysicalPosition::new(size.width / 2, size.height / 2), PhysicalSize::new(1, 1));
        }
        (self.title, self.fullscreen, self.typing) = (title, fullscreen, typing);
    }

    fn follow_monitor(&mut self) {
        let rate = self.window().and_then(|window| window.current_monitor()?.refresh_rate_millihertz());
        self.shortest_frame = monitor::shortest_frame(rate);
    }

    fn label_keys(&mut self) {
        key_labels::of_layout().into_iter().flatten().for_each(|(key, letter)| self.app.label_key(key, letter));
    }

    /// Has a new scene's scripts run. The renderer would keep a closed scene's meshes for another minute, so quick loads would pile up.
    fn follow_scene(&mut self) {
        let scene = self.engine.scenes.pair_iter().map(|(handle, _)| handle).next();
        if std::mem::replace(&mut self.scene, scene) != scene {
            self.engine.graphics_context.as_initialized_mut().renderer.flush();
            scene.into_iter().for_each(|scene| self.engine.register_scripted_scene(scene));
        }
    }

    fn is_dozing(&self) -> bool {
        self.last_input.elapsed() > DOZE && (self.app.is_paused() || !self.focused && self.app.is_waiting())
    }

    /// The tier that the scene is drawn in, for which it sets the renderer up. `elapsed` is the time of a frame that drew it.
    fn choose_tier(&mut self, elapsed: Option<f32>) -> Result<Tier, String> {
        let tier = match self.app.settings().tier {
            TierChoice::Plain => Tier::Plain,
            TierChoice::Lit => Tier::Lit,
            TierChoice::Automatic => {
                let own = elapsed.filter(|_| self.tier == Some(self.auto_tier.tier()));
                own.into_iter().for_each(|seconds| self.auto_tier.note_frame(seconds));
                self.auto_tier.tier()
            }
        };
        if self.tier.replace(tier) != Some(tier) {
            let renderer = &mut self.engine.graphics_context.as_initialized_mut().renderer;
            renderer.set_quality_settings(&tier.quality()).map_err(|error| error.to_string())?;
        }
        Ok(tier)
    }

    /// The size that the 3D scene is drawn at. `elapsed` is the time of a frame that drew it.
    fn target_size(&mut self, pixels: Vec2, elapsed: Option<f32>) -> Vec2 {
        let scale = match self.app.settings().render_scale {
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
        self.failure = self.failure.take().or(self.open(event_loop).err());
        self.last_frame = Instant::now();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if self.failure.is_some() {
            return;
        }
        if event != WindowEvent::RedrawRequested {
            self.last_input = Instant::now();
        }
        let mut drawn = Ok(());
        match &event {
            WindowEvent::RedrawRequested if !self.app.leaving => drawn = self.frame(event_loop),
            WindowEvent::Resized(size) => {
                drawn = self.engine.set_frame_size((*size).into()).map_err(|error| error.to_string());
                self.follow_monitor();
            }
            WindowEvent::Occluded(true) if platform::MAY_END_WHEN_HIDDEN => _ = self.app.autosave(),
            WindowEvent::Moved(_) => self.follow_monitor(),
            WindowEvent::CloseRequested => self.app.close(),
            WindowEvent::Focused(focused) => {
                self.focused = *focused;
                // The layout may have been changed meanwhile.
                self.label_keys();
            }
            WindowEvent::KeyboardInput { event, .. } => {
                key_labels::of_event(event).into_iter().for_each(|(key, letter)| self.app.label_key(key, letter));
            }
            _ => {}
        }
        if let Some(input) = events::input(event, self.window().map_or(1.0, Window::scale_factor)) {
            self.app.input(&mut self.engine.scenes, input);
        }
        if let Err(cause) = drawn {
            self.failure = Some(format!("the frame could not be drawn: {cause}; {}", self.app.rescue(&cause)));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.failure.is_none() {
            self.failure = self.app.save_before_exit().err().map(|error| error.to_string());
        }
        self.failure.iter().for_each(|failure| platform::show_failure(failure));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        while let Some(input) = self.gamepads.next() {
            self.last_input = Instant::now();
            self.app.input(&mut self.engine.scenes, input);
        }
        let due = self.last_frame + if self.is_dozing() { DOZE } else { self.shortest_frame };
        match &self.engine.graphics_context {
            _ if self.app.leaving || self.failure.is_some() => event_loop.exit(),
            GraphicsContext::Initialized(graphics) if Instant::now() >= due => {
                graphics.window.request_redraw();
                event_loop.set_control_flow(ControlFlow::Wait);
            }
            _ => {
                let poll = self.gamepads.longest_wait().map_or(due, |wait| Instant::now() + wait);
                event_loop.set_control_flow(ControlFlow::WaitUntil(due.min(poll)));
            }
        }
    }
}
