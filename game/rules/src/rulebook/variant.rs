//! A new action that is another's code with other numbers.

use super::{ActionInfo, layer::merge, sources::Sources};
use crate::{Action, Context, Effect, Name, Plan, Refusal, Target, Unit, parse_toml};
use toml::Table;

/// The key that makes an `action.toml` a variant.
pub(super) const KEY: &str = "variant_of";

/// Who has an action, and what a click does, are a variant's own to say.
const NOT_INHERITED: [&str; 5] = ["everyone", "vehicles", "classes", "weapons", "role"];

/// The id of the action that a file defines as a variant, and the id of its original.
pub(super) fn in_file<'a>(file: &'a str, text: &str) -> Option<(&'a str, Name)> {
    let id = file.strip_suffix("/action.toml").filter(|_| text.contains(KEY))?;
    Some((id, parse_toml::<Table>(text).ok()?.get(KEY)?.as_str()?.into()))
}

/// A variant's whole manifest.
pub(super) fn manifest(sources: &Sources, original: &ActionInfo, own: &str) -> Result<Table, crate::InputError> {
    let mut table: Table = parse_toml(sources.text(&format!("{}/action.toml", original.id())))?;
    let own: Table = parse_toml(own)?;
    table.retain(|key, _| !(NOT_INHERITED.contains(&key) || key == "stock" && own.contains_key(key)));
    merge(&mut table, own);
    Ok(table)
}

/// Has an action's code spend a variant's own stock in place of the original's.
pub(super) struct OwnStock {
    pub code: Box<dyn Action>,
    pub original: Name,
    pub own: Name,
}

impl OwnStock {
    fn ask<T>(&self, cx: &Context, question: impl Fn(&Context) -> T) -> T {
        let mut actor: Unit = cx.actor().clone();
        actor.set_stock(&self.original, actor.stock(&self.own));
        question(&Context { actor: &actor, ..*cx })
    }

    fn reword(&self, refusal: Refusal) -> Refusal {
        if refusal == Refusal::no_stock(&self.original) { Refusal::no_stock(&self.own) } else { refusal }
    }
}

impl Action for OwnStock {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let mut plan = self.ask(cx, |cx| self.code.plan(cx, target)).map_err(|refusal| self.reword(refusal))?;
        plan.for_each_effect(&|effect| match effect {
            Effect::ChangeStock { stock, .. } if *stock == self.original => *stock = self.own.clone(),
            _ => {}
        });
        Ok(plan)
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        self.ask(cx, |cx| self.code.ready(cx)).map_err(|refusal| self.reword(refusal))
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        self.ask(cx, |cx| self.code.range(cx))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        self.ask(cx, |cx| self.code.targets(cx))
    }

    fn stride(&self, cx: &Context) -> Option<u32> {
        self.ask(cx, |cx| self.code.stride(cx))
    }
}
