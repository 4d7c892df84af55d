//! What a soldier's weapons and supplies are worth, so that moving items about can be scored.

use super::Board;
use bocage_rules::{Effect, Holder, Item, Plan, Unit, View};

/// What a soldier carries, as a plan would leave it.
struct Kit<'a> {
    view: &'a View,
    unit: &'a Unit,
    /// The first is in hand.
    weapons: Vec<&'a Item>,
    stocks: Vec<(&'a str, u32)>,
}

/// How much a plan's sure moves of items add to the kit of the actor's side. A first grenade is 1.
pub fn kit_gained(board: &Board, plan: &Plan) -> f64 {
    let view = board.view;
    kits_after(view, plan).iter().map(|kit| kit.worth(board) - Kit::new(view, kit.unit).worth(board)).sum()
}

/// Whether a plan leaves another weapon in a unit's hand.
pub fn changes_weapon(view: &View, plan: &Plan, unit: &Unit) -> bool {
    kits_after(view, plan).iter().any(|kit| kit.unit.id() == unit.id() && kit.weapons.first().copied() != unit.weapon())
}

/// Whether a unit has no weapon that it can fire or reload.
pub fn is_unarmed(view: &View, unit: &Unit) -> bool {
    !Kit::new(view, unit).is_armed()
}

/// Whether a unit has a weapon other than a gun, such as a launcher, that it can fire or reload.
pub fn has_heavy_weapon(view: &View, unit: &Unit) -> bool {
    Kit::new(view, unit).has_heavy_weapon()
}

/// Whether a plan leaves a unit with a weapon that it can fire or reload.
pub fn arms(view: &View, plan: &Plan, unit: &Unit) -> bool {
    kits_after(view, plan).iter().any(|kit| kit.unit.id() == unit.id() && kit.is_armed())
}

/// The kits of the side's units whom a plan's items come from or go to.
fn kits_after<'a>(view: &'a View, plan: &'a Plan) -> Vec<Kit<'a>> {
    let mut kits: Vec<Kit> = Vec::new();
    for effect in plan.certain_effects() {
        let Effect::MoveItem { item: kind, from, to, .. } = effect else { continue };
        let [giver, taker] = [from, to].map(|holder| {
            let Holder::Unit(id) = holder else { return None };
            let unit = view.unit(*id).filter(|unit| unit.side() == view.side())?;
            kits.iter().position(|kit| kit.unit.id() == *id).or_else(|| {
                kits.push(Kit::new(view, unit));
                Some(kits.len() - 1)
            })
        });
        if let Some(stock) = view.rules().item(kind).ok().and_then(|kind| kind.stock()) {
            giver.inspect(|giver| kits[*giver].change(stock, -1));
            taker.inspect(|taker| kits[*taker].change(stock, 1));
            continue;
        }
        let is_it = |item: &&Item| kind == item.kind() && item.ammo().is_some();
        let weapon = match giver.map(|giver| &mut kits[giver].weapons) {
            Some(weapons) => weapons.iter().position(is_it).map(|index| weapons.remove(index)),
            None => view.items(*from).iter().find(is_it),
        };
        taker.inspect(|taker| kits[*taker].weapons.extend(weapon));
    }
    kits
}

impl<'a> Kit<'a> {
    fn new(view: &'a View, unit: &'a Unit) -> Self {
        let weapons = unit.items().iter().filter(|item| item.ammo().is_some()).collect();
        Self { view, unit, weapons, stocks: unit.stocks().filter(|(stock, _)| *stock != Item::AMMO).collect() }
    }

    fn change(&mut self, stock: &'a str, by: i32) {
        match self.stocks.iter_mut().find(|(held, _)| *held == stock) {
            Some((_, amount)) => *amount = amount.saturating_add_signed(by),
            None => self.stocks.push((stock, 0u32.saturating_add_signed(by))),
        }
    }

    /// Each more of a supply adds less, so sharing out pays and handing back does not.
    fn worth(&self, board: &Board) -> f64 {
        let useful = self.stocks.iter().filter(|(stock, _)| self.view.has_use_for(self.unit, stock));
        let supplies: f64 = useful.map(|(_, amount)| 2.0 * f64::from(*amount) / (f64::from(*amount) + 1.0)).sum();
        let has_gun = self.weapons.iter().any(|weapon| self.can_fire(weapon) && self.is_gun(weapon));
        let is_ready = self.weapons.first().is_some_and(|weapon| self.can_fire(weapon));
        let can_demolish = self.has_heavy_weapon() && board.demolitions().next().is_some();
        supplies + [self.is_armed(), has_gun, is_ready, can_demolish].into_iter().map(f64::from).sum::<f64>()
    }

    fn has_heavy_weapon(&self) -> bool {
        self.weapons.iter().any(|weapon| self.can_fire(weapon) && !self.is_gun(weapon))
    }

    fn is_gun(&self, weapon: &Item) -> bool {
        self.view.rules().item(weapon.kind()).is_ok_and(|kind| kind.damage() > 0)
    }

    fn is_armed(&self) -> bool {
        self.weapons.iter().any(|weapon| self.can_fire(weapon))
    }

    fn can_fire(&self, weapon: &Item) -> bool {
        let has = |spares| self.stocks.iter().any(|(stock, amount)| *stock == spares && *amount > 0);
        weapon.ammo() > Some(0) || self.view.spares_of(weapon).is_none_or(has)
    }
}
