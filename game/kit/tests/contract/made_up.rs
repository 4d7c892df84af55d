//! Plugins in a line or two, and a small battle to try them in.

use bocage_kit::{
    prelude::*,
    rules::{Language, NoBrains, Registration, Rulebook, Scenario, Transcript},
};

pub const TEXT: &str = "action-try = Try\naction-try-help = Tries.\nstatus-odd = Odd\nstatus-odd-help = Is odd.";
pub const ICON: &[u8] = include_bytes!("../../scaffold/template/icon.png");

/// The action `try`, which everyone has, from its cost, its kind of target and its methods.
macro_rules! made_up_action {
    ($cost:literal, $target:literal, |$cx:pat_param, $aim:pat_param| $plan:expr $(, $method:item)*) => {{
        #[derive(bocage_kit::serde::Deserialize)]
        #[serde(crate = "bocage_kit::serde")]
        struct MadeUp {}

        impl Action for MadeUp {
            fn plan(&self, $cx: &Context, $aim: Target) -> Result<Plan, Refusal> {
                Ok($plan)
            }
            $($method)*
        }

        let manifest = concat!("everyone = true\ncost = ", $cost, "\ntarget = '", $target, "'");
        $crate::made_up::dressed(bocage_kit::rules::Registration::action::<MadeUp>("try", "made-up", manifest))
    }};
}

/// The status or zone `odd`, from its hooks.
macro_rules! made_up_condition {
    ($kind:ident $(, $hook:item)*) => {{
        #[derive(bocage_kit::serde::Deserialize)]
        #[serde(crate = "bocage_kit::serde")]
        struct Odd {}

        impl Condition for Odd {
            $($hook)*
        }

        $crate::made_up::dressed(bocage_kit::rules::Registration::$kind::<Odd>("odd", "made-up", "worth = 0"))
    }};
}

pub fn dressed(plugin: Registration) -> Registration {
    plugin.with_texts(&[(Language::English, TEXT), (Language::Spanish, TEXT)]).with_icon(ICON)
}

pub fn only(effect: Effect) -> Plan {
    Plan::new().effect(effect)
}

/// `hans` is out of sight behind the wall, and `baker` is downed.
const BATTLE: &str = r#"
difficulty = "hard"
map = """
......#..
...c..#..
......#..
"""
item = [{ kind = "launcher", at = [0, 0] }]
edge = [{ at = [0, 2], side = "east", kind = "door" }]
unit = [
  { id = "able", side = "allies", class = "infantry", at = [1, 1], health = 50 },
  { id = "baker", side = "allies", class = "medic", at = [1, 0], health = 0 },
  { id = "fritz", side = "axis", class = "infantry", at = [4, 0] },
  { id = "hans", side = "axis", class = "medic", at = [8, 1], calm = true },
]
"#;

/// Plays orders, parted by semicolons, on [`BATTLE`], and holds the run to an `[expect]` table.
#[track_caller]
pub fn play<const N: usize>(plugins: [Registration; N], orders: &str, expected: &str) -> Transcript {
    let text = format!("{BATTLE}orders = {:?}\n[expect]\n{expected}", orders.split(';').collect::<Vec<_>>());
    let scenario = Scenario::parse(&text, Rulebook::with_plugins(plugins).unwrap()).unwrap();
    let run = scenario.run(&NoBrains).unwrap();
    assert!(run.unmet().is_empty(), "{:#?}\n{run}", run.unmet());
    run
}

pub fn known<'a>(view: &'a View, name: &str) -> Option<&'a Unit> {
    view.units().find(|unit| unit.name() == name)
}

pub fn allied_view(run: &Transcript) -> &View {
    run.game().battle().view(Side::Allies)
}
