//! What each key means, in a menu and in a battle.

use super::devices::Screen;
use crate::{
    hud::enemies_in_order,
    intent::{BattleIntent, CameraIntent, Intent, MenuIntent, Page},
    settings::{Binding, Key},
    space::{self, Vec2},
};
use bocage_rules::{Role, Slot, Target};
use bocage_session::{Mode, Place, Session, Topic};
use fyrox::keyboard::KeyCode;

/// The seconds of panning that a tap is worth. One between two slow frames would otherwise do nothing.
const TAP: f32 = 0.04;

/// The key at a place on the keyboard, if it is one that can be bound.
pub fn bindable(code: KeyCode) -> Option<Key> {
    Key::named(&format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit").to_lowercase())
}

pub fn in_menu(page: &Page, code: KeyCode, text: Option<String>, repeat: bool, shift: bool) -> Option<MenuIntent> {
    Some(match code {
        _ if let Page::Rebinding(binding) = page => MenuIntent::Bind(*binding, bindable(code).filter(|_| !repeat)?),
        KeyCode::ArrowUp => MenuIntent::Move(-1),
        KeyCode::ArrowDown => MenuIntent::Move(1),
        KeyCode::Tab => MenuIntent::Move(if shift { -1 } else { 1 }),
        // Each press reads the mods again, which takes longer than a held key takes to repeat.
        KeyCode::ArrowLeft | KeyCode::ArrowRight if repeat && matches!(page, Page::Mods | Page::Mod(_)) => return None,
        KeyCode::ArrowLeft => MenuIntent::Adjust(-1),
        KeyCode::ArrowRight => MenuIntent::Adjust(1),
        KeyCode::Enter | KeyCode::NumpadEnter if !repeat => MenuIntent::Activate,
        KeyCode::Backspace if page.has_text_box() || page.takes_seed() => MenuIntent::Erase,
        _ if page.has_text_box() => MenuIntent::Type(text?),
        KeyCode::Space if !repeat => MenuIntent::Activate,
        _ if page.takes_seed() => MenuIntent::Type(text?),
        _ => return None,
    })
}

pub fn in_battle(binding: Binding, repeat: bool, shift: bool, screen: &Screen) -> Option<Intent> {
    let (session, camera) = screen.battle?;
    let replay = session.mode() == Mode::Replay;
    // Nudged, so that a camera on a diagonal gives each key its own direction.
    let step = |way| BattleIntent::Step(space::nearest_direction(space::yaw(0.01) * camera.on_ground(way))).into();
    Some(match binding {
        Binding::CursorRight if replay => BattleIntent::StepReplay.into(),
        Binding::CursorLeft if replay => BattleIntent::StepReplayBack.into(),
        Binding::CursorUp if replay && !repeat => BattleIntent::ChangeReplaySpeed.into(),
        Binding::CursorUp => step(-Vec2::y()),
        Binding::CursorDown => step(Vec2::y()),
        Binding::CursorLeft => step(-Vec2::x()),
        Binding::CursorRight => step(Vec2::x()),
        Binding::ZoomIn => CameraIntent::Zoom(1.0).into(),
        Binding::ZoomOut => CameraIntent::Zoom(-1.0).into(),
        _ if repeat => return None,
        Binding::PanUp | Binding::PanDown | Binding::PanLeft | Binding::PanRight => {
            CameraIntent::Pan(pan_of(binding) * TAP).into()
        }
        Binding::TurnLeft => CameraIntent::Turn(-1.0).into(),
        Binding::TurnRight => CameraIntent::Turn(1.0).into(),
        Binding::North => CameraIntent::FaceNorth.into(),
        Binding::Confirm | Binding::Skip if replay => BattleIntent::PauseReplay.into(),
        Binding::FloorUp if replay => BattleIntent::SeekTurn(-1).into(),
        Binding::FloorDown if replay => BattleIntent::SeekTurn(1).into(),
        Binding::NextSoldier if replay => BattleIntent::SwitchSide.into(),
        Binding::Skip => Intent::Skip,
        Binding::Together => BattleIntent::ToggleTogether.into(),
        Binding::WatchAll => BattleIntent::WatchAll.into(),
        Binding::Danger => BattleIntent::ToggleDanger.into(),
        Binding::NextEnemy => next_enemy(session)?.into(),
        Binding::NextSoldier if shift => BattleIntent::Previous.into(),
        Binding::Manual => {
            let pointed_at = screen.painter.link_under_mouse().map(|(_, topic)| topic.clone());
            Intent::Open(pointed_at.or_else(|| topic_in_hand(session)).map_or(Page::Manual, Page::Topic))
        }
        Binding::Confirm => BattleIntent::Confirm.into(),
        Binding::Waypoint => BattleIntent::Waypoint.into(),
        Binding::Face => BattleIntent::NextFacing.into(),
        Binding::NextSoldier => BattleIntent::Next.into(),
        Binding::FloorUp => BattleIntent::ChangeFloor(1).into(),
        Binding::FloorDown => BattleIntent::ChangeFloor(-1).into(),
        Binding::Log => BattleIntent::ToggleLog.into(),
        Binding::Debug => BattleIntent::ToggleReasons.into(),
        Binding::Dismiss => BattleIntent::Dismiss.into(),
        Binding::Undo => BattleIntent::Undo.into(),
        Binding::EndTurn => BattleIntent::EndTurn.into(),
        Binding::Action(place) => {
            let place = if shift { Place::Occasional(place) } else { Place::Main(place) };
            BattleIntent::Choose(session.selection().offers().iter().find(|it| it.place == place)?.action.clone())
                .into()
        }
        Binding::Quicksave => Intent::Save(Slot::quick()),
        Binding::Quickload => Intent::Load(Slot::quick()).if_saved(),
    })
}

/// Points at the enemy after the one under the cursor, or else at the surest shot. With only that one in sight, it must not fire.
fn next_enemy(session: &Session) -> Option<BattleIntent> {
    let (enemies, cursor) = (enemies_in_order(session.view()), session.selection().cursor());
    let chance = |place: &usize| {
        let (view, soldier) = (session.view(), session.soldier()?);
        let plan = view.plan(soldier, view.action_for(soldier, Role::Attack)?, Target::Unit(enemies[*place].id()));
        Some((plan.ok()?.chance()?.value() * 100.0) as u32)
    };
    let after = enemies.iter().position(|enemy| cursor.is_some_and(|tile| enemy.covers(tile))).map(|at| at + 1);
    let after = after.or_else(|| (0..enemies.len()).rev().max_by_key(chance))?;
    let next = enemies.get(after).or(enemies.first())?.id();
    (session.selection().meant() != Some(next)).then_some(BattleIntent::Aim(next))
}

/// What the player most likely wants explained: what the cursor is on, the chosen action, or the hint.
fn topic_in_hand(session: &Session) -> Option<Topic> {
    let (view, selection) = (session.view(), session.selection());
    let enemy = selection.cursor().and_then(|tile| view.standing_at(tile)).filter(|unit| unit.side() != view.side());
    let patch =
        || session.patches().iter().rfind(|patch| selection.cursor().is_some_and(|tile| patch.tiles.contains(&tile)));
    (enemy.map(|unit| Topic::Class(unit.class().into())))
        .or_else(|| patch()?.condition(view).map(Topic::from))
        .or_else(|| selection.chosen(view).map(Topic::from))
        .or_else(|| session.hint().map(|hint| hint.topic.clone()))
}

/// The way that the camera slides while a binding's key is held.
pub fn pan_of(binding: Binding) -> Vec2 {
    match binding {
        Binding::PanUp => -Vec2::y(),
        Binding::PanDown => Vec2::y(),
        Binding::PanLeft => -Vec2::x(),
        Binding::PanRight => Vec2::x(),
        _ => Vec2::zeros(),
    }
}
