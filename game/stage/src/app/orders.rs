//! What the player asks of the battle.

use super::App;
use crate::{
    intent::Order,
    menu::Page,
    play::{Control, Stage},
    scene::OverheadCamera,
    space::{self, Vec2},
};
use bocage_rules::{Command, Message, Refusal, Side, Unit, View};
use fyrox::scene::SceneContainer;

impl App {
    pub(super) fn order(&mut self, scenes: &mut SceneContainer, order: Order) {
        let (Some(session), Some(battlefield)) = (&mut self.session, &mut self.battlefield) else { return };
        let mut result = Ok(());
        match order {
            Order::Select(id) => {
                session.handle(|control, view| control.select(view, id));
                session
                    .view()
                    .unit(id)
                    .into_iter()
                    .for_each(|unit| battlefield.camera.look_at(space::centre(unit.at())));
            }
            Order::Choose(action) => {
                let chosen = session.handle(|control, view| control.choose(view, &action));
                result = chosen.map_or(Ok(()), |command| session.order(command?));
                self.hands.keyboard_cursor = true;
            }
            Order::Point(tile) => {
                session.handle(|control, view| control.point(view, Some(tile)));
                self.confirm(scenes, false);
            }
            Order::LookAt(tile) => battlefield.camera.look_at(space::centre(tile)),
            Order::ChangeFloor(by) => drop(session.handle(|control, view| control.change_floor(view, by))),
            Order::ToggleLog => session.reading_log ^= true,
            Order::Dismiss => {
                session.dismiss();
                session.hints.consider(session.director.shown());
            }
            Order::Undo => result = session.undo(&mut Stage { battlefield, scenes }),
            Order::EndTurn if !session.awaits_orders() => {}
            Order::EndTurn => match session.view().standing(Side::PLAYER).filter(|unit| unit.ap() > 0).count() {
                0 => result = session.order([Command::EndTurn]),
                idle => {
                    let question = Message::new("question-end-turn").number("soldiers", idle as u32);
                    self.open(Page::Question(
                        "hud-end-turn",
                        question,
                        vec![("hud-end-turn", Order::EndTurnAnyway.into())],
                    ));
                }
            },
            Order::EndTurnAnyway => {
                self.menus.close();
                result = session.order([Command::EndTurn]);
            }
            Order::PauseReplay => session.playback.paused ^= true,
            Order::StepReplay => session.playback.step(),
            Order::ChangeReplaySpeed => session.playback.change_speed(),
        }
        self.report(scenes, result);
    }

    /// Acts on the cursor's tile, or sets a waypoint there.
    pub(super) fn confirm(&mut self, scenes: &mut SceneContainer, waypoint: bool) {
        let Some(session) = &mut self.session else { return };
        let result = if waypoint {
            session.handle(|control, view| control.add_waypoint(view))
        } else {
            session.handle(|control, view| control.confirm(view)).map(|commands| session.order(commands?))
        };
        self.report(scenes, result.unwrap_or(Ok(())));
    }

    /// Goes on to the next soldier, or the next target.
    pub(super) fn next(&mut self) {
        self.place_cursor(|control, view, _| {
            control.next(view);
            if control.chosen(view).is_none() {
                control.point(view, control.selected(view).map(Unit::at));
            }
        });
    }

    /// Moves the cursor one tile, the way that looks like `way` on the screen.
    pub(super) fn step_cursor(&mut self, way: Vec2) {
        self.place_cursor(|control, view, camera| {
            let from = control.cursor().or(control.selected(view).map(Unit::at));
            // Nudged, so that a camera on a diagonal gives each key its own direction.
            let direction = space::nearest_direction(space::yaw(0.01) * camera.on_ground(way));
            control.point(
                view,
                from.and_then(|tile| control.topmost(view, |floor| Some(tile.toward(direction).on_floor(floor))))
                    .filter(|tile| view.field().contains(*tile))
                    .or(from),
            );
        });
    }

    fn place_cursor(&mut self, place: impl FnOnce(&mut Control, &View, &OverheadCamera)) {
        let (Some(session), Some(battlefield)) = (&mut self.session, &mut self.battlefield) else { return };
        self.hands.keyboard_cursor = true;
        if session.handle(|control, view| place(control, view, &battlefield.camera)).is_some()
            && let Some(tile) = session.control.cursor()
        {
            battlefield.camera.keep_in_view(space::centre(tile));
        }
    }

    fn report(&mut self, scenes: &mut SceneContainer, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.battlefield.iter_mut().for_each(|battlefield| battlefield.sound(scenes, "refuse", None));
            self.toast(refusal);
        }
    }
}
