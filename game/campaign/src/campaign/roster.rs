//! Who goes, with what, and who takes the place of those who are gone.

use super::Campaign;
use crate::{file::LONGEST_NAME, soldier::Soldier};
use bocage_rules::{Message, Name};
use std::cmp::Reverse;

impl Campaign {
    /// Everyone who has served, in the order that they joined.
    pub fn roster(&self) -> &[Soldier] {
        &self.state.roster
    }

    /// Each with his place in the roster.
    pub fn squad(&self) -> impl Iterator<Item = (usize, &Soldier)> {
        self.roster().iter().enumerate().filter(|(_, soldier)| soldier.goes)
    }

    pub fn stores(&self) -> &[Name] {
        &self.state.stores
    }

    /// Puts a soldier in the squad, or takes him out.
    pub fn toggle(&mut self, place: usize) -> Result<(), Message> {
        let (going, most) = (self.squad().count(), self.file().squad);
        let soldier = self.at_hand(place)?;
        match soldier.goes {
            true if going == 1 => return Err("squad-empty".into()),
            false if !soldier.is_fit() => return Err("squad-wounded".into()),
            false if going >= most => return Err(Message::new("squad-full").number("most", most as u32)),
            goes => soldier.goes = !goes,
        }
        Ok(())
    }

    /// What a soldier could carry: nothing, or his own or the stores' items that are of use to him.
    pub fn kit_for(&self, place: usize) -> Vec<Option<Name>> {
        let Some(soldier) = self.roster().get(place) else { return Vec::new() };
        let usable = self.stores().iter().filter(|item| soldier.can_use(item, self.file(), &self.definition.rules));
        let usable = usable.chain(&soldier.kit);
        let mut choices = Vec::from_iter([None].into_iter().chain(usable.cloned().map(Some)));
        choices.sort();
        choices.dedup();
        choices
    }

    /// Steps through [`Self::kit_for`].
    pub fn change_kit(&mut self, place: usize, by: i32) -> Result<(), Message> {
        let (choices, soldier) = (self.kit_for(place), self.at_hand(place)?);
        if choices.len() < 2 {
            return Err("kit-none-to-give".into());
        }
        let now = choices.iter().position(|choice| *choice == soldier.kit).unwrap_or(0);
        let next = &choices[(now as i64 + i64::from(by)).rem_euclid(choices.len() as i64) as usize];
        let (old, stores) = (std::mem::replace(&mut soldier.kit, next.clone()), &mut self.state.stores);
        stores.extend(old);
        stores.iter().position(|item| Some(item) == next.as_ref()).map(|index| stores.remove(index));
        Ok(())
    }

    /// Gives a soldier the first or the second perk of the promotion that he is due.
    pub fn promote(&mut self, place: usize, pick: usize) -> Result<(), Message> {
        let definition = self.definition.clone();
        let soldier = self.at_hand(place)?;
        let perk = soldier.promotion(&definition.file).and_then(|perks| perks.get(pick));
        soldier.perks.push(perk.ok_or("promotion-not-due")?.clone());
        Ok(())
    }

    pub fn rename(&mut self, place: usize, name: &str) -> Result<(), Message> {
        let name = Vec::from_iter(name.split_whitespace()).join(" ").replace(char::is_control, "");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Message::new("rename-length").number("most", LONGEST_NAME as u32));
        }
        if self.bearer_of(&name).is_some_and(|bearer| bearer != place) {
            return Err("rename-taken".into());
        }
        self.at_hand(place)?.name = name;
        Ok(())
    }

    /// The freshest of each class goes, and then the freshest of the rest.
    pub(super) fn pick_squad(&mut self) {
        let (most, roster) = (self.file().squad, &mut self.state.roster);
        let mut order = Vec::from_iter((0..roster.len()).filter(|place| roster[*place].is_fit()));
        order.sort_by_key(|place| (roster[*place].is_tired, Reverse(roster[*place].experience)));
        let is_second = |at: usize| order[..at].iter().any(|other| roster[*other].class == roster[order[at]].class);
        let mut ranked = Vec::from_iter((0..order.len()).map(|at| (is_second(at), at)));
        ranked.sort_unstable();
        roster.iter_mut().for_each(|soldier| soldier.goes = false);
        ranked.into_iter().take(most).for_each(|(_, at)| roster[order[at]].goes = true);
        self.state.stores.extend(roster.iter_mut().filter(|it| !it.is_fit()).filter_map(|it| it.kit.take()));
    }

    /// Replacements come until the roster has each man's like again, and a whole squad is fit. It gives their places.
    pub(super) fn call_up(&mut self) -> Vec<usize> {
        let (definition, before) = (self.definition.clone(), self.roster().len());
        let file = &definition.file;
        loop {
            let count = |class: &Name, counts: fn(&Soldier) -> bool| {
                self.roster().iter().filter(|it| it.class == *class && counts(it)).count()
            };
            let classes = || file.soldier.iter().map(|man| &man.class);
            let is_short =
                |class: &&Name| count(class, Soldier::is_serving) < classes().filter(|it| it == class).count();
            let fit = self.roster().iter().filter(|soldier| soldier.is_fit()).count();
            let scarcest = classes().min_by_key(|class| count(class, Soldier::is_fit));
            let scarcest = scarcest.filter(|_| fit < file.squad.min(file.soldier.len()));
            let Some(class) = classes().find(is_short).or(scarcest) else {
                return (before..self.roster().len()).collect();
            };
            let numbered = (self.roster().len() + 1..).map(|number| format!("No. {number}"));
            let name = file.recruits.iter().cloned().chain(numbered).find(|name| self.bearer_of(name).is_none());
            self.state.roster.push(Soldier::new(&name.unwrap_or_default(), class.clone(), self.roster().len()));
        }
    }

    fn bearer_of(&self, name: &str) -> Option<usize> {
        self.roster().iter().position(|soldier| Name::from(&*soldier.name).eq(&Name::from(name)))
    }

    /// Nothing about a soldier changes during a battle, or once he is gone.
    fn at_hand(&mut self, place: usize) -> Result<&mut Soldier, Message> {
        let soldier = self.state.roster.get_mut(place).filter(|soldier| soldier.is_serving() && self.game.is_none());
        soldier.ok_or_else(|| "squad-not-here".into())
    }
}
