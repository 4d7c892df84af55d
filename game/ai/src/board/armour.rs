//! What enemies could do to a vehicle, by the way that it faces.

use super::Threat;
use bocage_rules::{Direction, Effect, HullArc, Stat, Strike, Target, TargetKind, Tile, Unit, View};

const ARCS: [HullArc; 3] = [HullArc::Front, HullArc::Side, HullArc::Rear];
/// How much it counts that an enemy could hit from where he stands, from where he could walk to, and one day.
const WEIGHTS: [f64; 3] = [0.45, 0.5, 0.05];
/// Being wrecked for certain outweighs any shot that the vehicle could take first.
const OUTRIGHT: f64 = 4.0;

/// One enemy's worst attack on one vehicle.
pub struct Menace<'a> {
    threat: &'a Threat<'a>,
    range: u32,
    /// The expected damage to each arc.
    damage: [f64; 3],
    /// The arcs from beside which he could wreck it outright.
    by_hand: [bool; 3],
}

impl<'a> Menace<'a> {
    /// None if he cannot hurt it.
    pub fn new(view: &View, threat: &'a Threat<'a>, vehicle: &Unit) -> Option<Self> {
        let enemy = view.rested(threat.enemy);
        let attacks = view.actions(&enemy).filter(|it| it.is_attack() && view.ready(&enemy, it).is_ok());
        let by_hand = [0, 1, 2].map(|quarters| wrecks(view, &in_arc(vehicle, &enemy, quarters), vehicle));
        let menaces = attacks.filter_map(|action| {
            let range = view.range(&enemy, action)?.min(view.stat(&enemy, Stat::SIGHT));
            let damage = [0, 1, 2].map(|quarters| {
                // The attack is planned from wherever it can be, and judged as if it came from the arc.
                let (close, far) = (beside(view, vehicle, &enemy), in_arc(vehicle, &enemy, quarters));
                let target = match action.target_kind() {
                    TargetKind::Tile => Target::Tile(vehicle.nearest_tile(close.at())),
                    _ => Target::Unit(vehicle.id()),
                };
                let plan = view.plan(&close, action, target).unwrap_or_default();
                let harm = |(odds, effect): (f64, &Effect)| match effect {
                    Effect::Damage { amount, .. } if super::hazards::reaches(view, effect, vehicle) => {
                        odds * f64::from(view.damage_by(
                            &Strike::new(Some(&far), action.id(), effect),
                            vehicle,
                            *amount,
                        ))
                    }
                    _ => 0.0,
                };
                plan.effects().map(harm).sum::<f64>().min(vehicle.health().into())
            });
            Some(Self { threat, range, damage, by_hand })
        });
        let armed = menaces.filter(|it| it.worst() > 0.0).max_by(|a, b| a.worst().total_cmp(&b.worst()));
        armed.or_else(|| by_hand.contains(&true).then_some(Self { threat, range: 0, damage: [0.0; 3], by_hand }))
    }

    pub fn threat(&self) -> &'a Threat<'a> {
        self.threat
    }

    pub fn worst(&self) -> f64 {
        self.damage.into_iter().fold(0.0, f64::max)
    }

    /// The expected damage to the vehicle, which is imagined in some place, for each way that it could face there.
    pub fn by_facing(&self, view: &View, vehicle: &Unit) -> [f64; 4] {
        let enemy = self.threat.enemy;
        let bears = |post: &Tile| {
            let nearest = vehicle.nearest_tile(*post);
            nearest.distance(*post) <= self.range + 2 * (enemy.size() - 1)
                && nearest != *post
                && view.sees(nearest, *post)
        };
        // One post for each quarter and each diagonal will do.
        let [north, east] = [Direction::North, Direction::East].map(|facing| vehicle.with_facing(facing));
        let mut posts: Vec<Tile> = Vec::new();
        for post in self.threat.posts() {
            let is_like = |other: &Tile| [&north, &east].iter().all(|it| it.arc_at(*other) == it.arc_at(*post));
            if vehicle.distance_to(*post) <= self.range + 2 && !posts.iter().any(is_like) && bears(post) {
                posts.push(*post);
            }
        }
        let is_in_reach = vehicle.distance(enemy) <= self.range && view.sight_line(enemy, vehicle).is_some();
        let is_beside = view.are_beside(vehicle, enemy);
        Direction::ALL.map(|facing| {
            let turned = vehicle.with_facing(facing);
            if is_beside && ARCS.iter().zip(self.by_hand).any(|(arc, can)| can && *arc == turned.arc_toward(enemy)) {
                return OUTRIGHT * f64::from(vehicle.health());
            }
            let to = |arc| ARCS.iter().zip(self.damage).find(|(own, _)| **own == arc).map_or(0.0, |(_, it)| it);
            let (now, walked) = (to(turned.arc_toward(enemy)), posts.iter().map(|post| to(turned.arc_at(*post))));
            WEIGHTS[0] * now * f64::from(is_in_reach) + WEIGHTS[1] * walked.fold(0.0, f64::max) + WEIGHTS[2] * now
        })
    }
}

fn wrecks(view: &View, enemy: &Unit, vehicle: &Unit) -> bool {
    let (target, actions) = (Target::Tile(vehicle.nearest_tile(enemy.at())), view.actions(enemy));
    let mut plans =
        actions.filter(|it| !it.is_attack() && it.role().is_none()).flat_map(|it| view.plan(enemy, it, target));
    plans.any(|plan| plan.effects().any(|(_, it)| matches!(it, Effect::TakeOut { unit, .. } if *unit == vehicle.id())))
}

/// The enemy next to a vehicle, on a side from which he sees it if there is one.
fn beside(view: &View, vehicle: &Unit, enemy: &Unit) -> Unit {
    let mut round = (0..4).map(|quarters| in_arc(vehicle, enemy, quarters));
    round.find(|it| view.sight_line(it, vehicle).is_some()).unwrap_or_else(|| enemy.clone())
}

/// The enemy next to a vehicle, so many quarter turns from its front.
fn in_arc(vehicle: &Unit, enemy: &Unit, quarters: usize) -> Unit {
    let (dx, dy) = vehicle.facing().turned(quarters).offset();
    let gap = if dx + dy > 0 { vehicle.size() } else { enemy.size() } as i32;
    enemy.supposing(vehicle.at().offset(dx * gap, dy * gap), enemy.ap())
}
