//! The selected soldier's chance to hit an enemy, from where he would next act.

use super::{Hud, percent};
use crate::ui::{Area, Painter, theme};
use bocage_rules::{Effect, Message, Name, Strike, Target, Unit};

pub enum Odds {
    None,
    /// There is a shot from a place that is one move away.
    AfterMove,
    /// He has no plain shot, but the action with this id and label can be aimed there.
    With(Name, Message),
    /// What is in hand is not aimed at anyone.
    Moot,
    /// The weapon cannot hurt it from there.
    Armoured,
    Shot {
        chance: f64,
        shots: usize,
        is_flanked: bool,
    },
}

impl Odds {
    pub fn of(hud: &Hud, enemy: &Unit) -> Self {
        let (view, Some((shooter, attack))) = (hud.view(), hud.soldier_to_be().zip(hud.attack())) else {
            return if hud.session.selection().chosen(hud.view()).is_some() {
                Self::Moot
            } else {
                Self::otherwise(hud, enemy)
            };
        };
        let Ok(plan) = view.plan(&shooter, attack, Target::Unit(enemy.id())) else {
            let is_near = hud.session.selection().within_a_move(attack).contains(&enemy.id());
            return if is_near && hud.preview().is_none_or(|it| !it.is_move()) { Self::AfterMove } else { Self::None };
        };
        let glances = |(_, effect): (_, &Effect)| match effect {
            Effect::Damage { amount, .. } => {
                view.damage_by(&Strike::new(Some(&shooter), attack.id(), effect), enemy, *amount) == 0
            }
            _ => true,
        };
        let mut chances = plan.stages().filter_map(|stage| stage.chance());
        match chances.next() {
            Some(_) if enemy.is_vehicle() && plan.effects().all(glances) => Self::Armoured,
            Some(first) => Self::Shot {
                chance: first.value(),
                shots: 1 + chances.count(),
                is_flanked: first.protection().is_flanked() && !enemy.is_vehicle(),
            },
            None => Self::Shot { chance: 1.0, shots: 1, is_flanked: false },
        }
    }

    fn otherwise(hud: &Hud, enemy: &Unit) -> Self {
        let (view, Some(soldier)) = (hud.view(), hud.soldier_to_be()) else { return Self::None };
        let mut attacks = view.actions(&soldier).filter(|action| action.is_attack());
        let found = attacks.find(|action| view.plan(&soldier, action, Target::Tile(enemy.at())).is_ok());
        found.map_or(Self::None, |action| Self::With(action.id().into(), action.label()))
    }

    pub fn is_shot(&self) -> bool {
        matches!(self, Self::Armoured | Self::Shot { .. })
    }

    pub fn draw(&self, hud: &Hud, painter: &mut Painter, place: Area) {
        let (text, size, back, ink) = match *self {
            Self::None => (hud.words.say("hud-no-shot"), 13.0, theme::sheer(theme::PANEL, 170), theme::FADED),
            Self::AfterMove => (hud.words.say("hud-after-move"), 13.0, theme::sheer(theme::PANEL, 170), theme::FRIEND),
            Self::With(_, ref label) => (hud.words.say(label.clone()), 13.0, theme::PANEL, theme::PAPER),
            Self::Moot => return,
            Self::Armoured => (hud.words.say("hud-armoured"), 13.0, theme::PANEL, theme::PAPER),
            Self::Shot { chance, shots, is_flanked } => {
                let text = percent(chance) + &if shots > 1 { format!(" ×{shots}") } else { String::new() };
                let spends_all =
                    hud.preview().zip(hud.soldier()).is_some_and(|(it, own)| it.is_move() && it.ap() >= own.ap());
                let (text, size) = if spends_all { (format!("({text})"), 15.0) } else { (text, 18.0) };
                let (back, ink) = if is_flanked { (theme::BRASS, theme::INK) } else { (theme::PANEL, theme::PAPER) };
                (text, size, back, ink)
            }
        };
        painter.fill(place, back);
        painter.text(&text, theme::LABEL.size(size).centred().colour(ink), place.deflate(1.0, 0.0));
    }
}
