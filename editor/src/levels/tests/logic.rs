//! Objectives and triggers, worked through their forms.

use super::*;
use crate::{
    forms::{Input, Look},
    levels::{
        details::{self, Cell, Draft},
        panels::Request,
        simulation::Report,
    },
};
use bocage_level::scripts::SpawnScript;
use bocage_rules::{Battle, Command, Difficulty};

fn words(cell: &Cell) -> &str {
    match &cell.look {
        Look::Label(text, _) | Look::Text(text) | Look::Check(text, _) => text,
        Look::Button { text, .. } | Look::Entry { text, .. } => text,
        Look::Choice(items, chosen) => &items[*chosen],
        Look::Drawing { .. } => "~",
    }
}

impl TestTab {
    /// A line for each row, with its cells between bars.
    pub(super) fn details(&self, report: Option<&Report>) -> String {
        let (_, rows) = details::rows(self.level(), &self.scene.graph, report, "");
        rows.iter().map(|row| row.iter().map(words).collect::<Vec<_>>().join("|") + "\n").collect()
    }

    /// A control that puts a tool in hand has it used with a stroke.
    pub(super) fn use_cell(
        &mut self,
        node: Handle<Node>,
        cell: &Cell,
        input: Input,
        stroke: Stroke,
    ) -> Result<(), String> {
        let mut draft = Draft::of(&self.scene.graph, node);
        cell.handler.as_ref().ok_or("it is a label")?(&mut draft, input)?;
        match draft.request.take() {
            Some(Request::Use(tool)) => self.work(&tool, stroke),
            Some(Request::Reorder(node, by)) => {
                self.change(Plan::reordering(&self.level().level, &self.scene.graph, node, by))
            }
            Some(Request::Select(node)) => self.selected = Vec::from_iter(Some(node).filter(|node| node.is_some())),
            _ => self.change(draft.plan(&self.scene.graph, node)),
        }
        self.read();
        Ok(())
    }

    /// Types in, chooses from or clicks the last control that reads so, or that comes after a label which does.
    #[track_caller]
    fn fill(&mut self, name: &str, value: &str, [x, y]: [f32; 2]) {
        let (node, rows) = details::rows(self.level(), &self.scene.graph, None, "");
        let cells = rows.concat();
        let index =
            cells.iter().rposition(|cell| words(cell) == name).unwrap_or_else(|| panic!("{}", self.details(None)));
        let cell = cells[index..].iter().find(|cell| cell.handler.is_some()).unwrap();
        let input = match &cell.look {
            Look::Choice(items, _) => {
                Input::Choice(items.iter().position(|item| item == value).unwrap_or_else(|| panic!("{items:?}")))
            }
            Look::Check(..) => Input::Check(true),
            _ => Input::Text(value.into()),
        };
        self.use_cell(node, cell, input, self.stroke([x, y], [x, y])).unwrap();
    }

    #[track_caller]
    fn set(&mut self, fields: &[(&str, &str)]) {
        fields.iter().for_each(|(name, value)| self.fill(name, value, [1.0, 1.0]));
    }
}

fn with_named_units() -> TestTab {
    let mut tab = TestTab::new();
    let spawns = tab.level().level.nodes.spawns.clone();
    tab.inspect(spawns[6], |script: &mut SpawnScript| *script.group = "Sentries".into());
    tab.inspect(spawns[0], |script: &mut SpawnScript| *script.name = "Hale".into());
    tab
}

#[test]
fn a_form_has_only_the_fields_of_its_kinds() {
    let mut tab = with_named_units();
    tab.click(&Tool::Trigger("round".into()), [1.0, 1.0]);
    let event = |tab: &TestTab| {
        tab.details(None).lines().skip(2).take_while(|row| !row.contains("Add a")).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(event(&tab), "When|round; Side|Allies; Round|2");
    tab.set(&[("When", "fallen"), ("Who", "sentries")]);
    assert_eq!(event(&tab), "When|fallen; Who|sentries; Count|0");
    tab.set(&[("When", "objective")]);
    assert_eq!(event(&tab), "When|objective; Objective|1. clear");
    assert_eq!((&tab.layout().triggers[0].group, tab.faults()), (&None, vec![]));
}

#[test]
fn a_chain_of_triggers_that_is_made_with_drop_downs_plays() {
    let mut tab = with_named_units();
    tab.fill("Add one, then click the map", "round", [1.0, 1.0]);
    tab.set(&[
        ("Name", "Clock"),
        ("Round", "1"),
        ("Then", "count"),
        ("Counter", "hours"),
        ("Repeats", "every 1 round"),
        ("List", ""),
    ]);
    tab.fill("Add one, then click the map", "counter", [2.0, 1.0]);
    tab.set(&[
        ("Counter", "hours"),
        ("At least", "2"),
        ("Add a condition", "fallen"),
        ("Who", "sentries"),
        ("is not so", ""),
    ]);
    tab.set(&[("Then", "send"), ("Who", "sentries")]);
    assert!(tab.faults()[0].contains("a group and a zone"), "{:?}", tab.faults());
    tab.fill("Pick", "", [18.0, 9.0]);
    tab.set(&[
        ("Add a response", "win"),
        ("Side", "Axis"),
        ("Text", "Too slow."),
        ("Fires", "1 round later"),
        ("List", ""),
    ]);
    assert!(tab.details(None).contains("T1. Clock\n    when round 1: count\nT2. on counter\n    when counter and not fallen sentries: send sentries, win\n"), "{}", tab.details(None));
    assert_eq!(
        (tab.faults(), tab.layout().triggers[1].responses[0].clause().zone),
        (vec![], Some(Spot::tile(tile(18, 9))))
    );

    let mut battle = Battle::new(rules(), tab.layout().clone(), Difficulty::Normal, 0).unwrap();
    while battle.winner().is_none() && battle.round() < 9 {
        battle.execute(&Command::EndTurn).unwrap();
    }
    assert_eq!((battle.winner(), battle.round()), (Some(Side::Axis), 3));
}

#[test]
fn an_objective_is_given_another_prop_and_another_place_in_the_list() {
    let mut tab = TestTab::new();
    tab.drag(&prefab("crate"), [3.0, 3.0], [4.0, 3.0]);
    tab.click(&Tool::Trigger("objective".into()), [1.0, 1.0]);
    tab.click(&Tool::Objective("destroy".into()), [3.0, 3.0]);
    tab.fill("Pick", "", [4.0, 3.0]);
    tab.set(&[("Optional", ""), ("Time limit", "round 5"), ("Up the list", "")]);
    assert!(
        tab.details(None).starts_with("1. destroy crate|List\nKind|destroy\nSide|Allies\nPlace|crate at 4,3|Pick\n"),
        "{}",
        tab.details(None)
    );
    tab.click(&Tool::Erase, [3.0, 3.0]);
    let (objective, trigger) = (&tab.layout().objectives[0], &tab.layout().triggers[0]);
    assert_eq!((objective.optional, objective.by_round, trigger.objective, tab.faults()), (true, 5, Some(1), vec![]));
}
