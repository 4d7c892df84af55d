use super::{Desk, Input, Pane};
use bocage_level::life::{Creature, Habit};
use bocage_rules::BrainProperty;
use bocage_utility::Behaviour;

struct Dance;

impl Behaviour<Creature<'_>> for Dance {}

inventory::submit!(BrainProperty::new("altitude", [0.0, 3.0], |prospect| prospect.actor().at().floor().into()));
inventory::submit!(Habit::new("jig", || Box::new(Dance)));

#[test]
fn an_option_is_built_from_what_the_registries_hold() {
    let mut desk = Desk::with_new_brain();
    let action = desk.bench.rules().actions()[0].id().to_owned();
    desk.click("Add");
    desk.fill("Name", "perch");
    desk.fill("Rank", "2");
    desk.click(&action);
    desk.pick("Add consideration", "altitude");
    desk.fill("Weight", " 12,5 ");
    desk.pick("Use shared", "friends hurt");
    desk.click("Up");
    let expected = format!(
        "\n[[option]]\nname = \"perch\"\nrank = 2\nactions = [\"{action}\"]\n\
         considerations = [\"friends hurt\", {{ property = \"altitude\", weight = 12.5 }}]\n"
    );
    assert!(desk.text().ends_with(&expected), "{}", desk.text());
    assert_eq!(desk.read(Pane::Status), "\n");
}

#[test]
fn a_real_time_brain_has_behaviours_an_interval_and_stored_properties() {
    let mut desk = Desk::new();
    desk.work("Real time", 1, |_| Input::Click);
    desk.fill("Interval", "0.5");
    desk.pick("risk_taker", "dual_utility");
    desk.fill("Margin", "0.3");
    desk.click("Add stored");
    desk.fill("to", "10");
    desk.click("stand");
    desk.pick("idle", "jig");
    desk.click("Can be interrupted");
    desk.fill("mood", "-2");
    desk.click("mood");
    desk.fill("Name", "joy");
    for written in [
        "selector = { kind = \"dual_utility\", margin = 0.3 }\ninterval = 0.5\n",
        "behaviour = \"jig\"\ninterruptible = true\nchanges = { joy = -2 }\n",
        "name = \"joy\"\nrange = [0, 10]\ninitial = 10\n",
    ] {
        assert!(desk.text().contains(written), "{written}\n{}", desk.text());
    }
    assert_eq!(desk.read(Pane::Status), "\n");
}

#[test]
fn bad_input_is_refused_with_its_cause_and_changes_nothing() {
    let mut desk = Desk::with_new_brain();
    desk.click("attack");
    for (label, typed, cause) in [
        ("Weight", "heavy", "`heavy` is not a number"),
        ("Weight", "NaN", "`NaN` is not a number"),
        ("Weight", "-1", "`weight` must be from 0 to"),
        ("Rank", "1.5", "`rank` must be a whole number"),
        ("Name", "WALK", "is given twice"),
        ("Name", "", "a name of 1 to 200 characters"),
    ] {
        desk.fill(label, typed);
        desk.assert_shows(Pane::Status, cause);
    }
    desk.pick("sum", "product");
    desk.assert_shows(Pane::Status, "a negative weight on `friends hurt`");
    assert_eq!(desk.text(), desk.saved("new-brain"));
}

#[test]
fn the_switch_hides_what_the_option_does_not_use_but_never_what_was_just_added() {
    let mut desk = Desk::with_new_brain();
    let shows = |desk: &Desk, names: [&str; 3]| names.map(|name| desk.read(Pane::Outline).contains(name));
    desk.click("walk");
    desk.pick("Add shared", "health");
    assert_eq!(shows(&desk, ["progress", "health", "friends hurt"]), [true, true, false]);
    desk.click("attack");
    assert_eq!(shows(&desk, ["progress", "health", "friends hurt"]), [false, false, true]);
    desk.click("Only what the selected option uses");
    assert_eq!(shows(&desk, ["progress", "health", "friends hurt"]), [true; 3]);
}

#[test]
fn a_drag_is_one_step_and_the_gallery_and_the_chooser_set_curves() {
    let mut desk = Desk::with_new_brain();
    desk.click("damage");
    desk.on_plot([Input::Press([0.99, 0.97]), Input::Drag([1.0, 0.8]), Input::Drag([0.9, 0.6]), Input::Release]);
    assert!(desk.text().contains(r#"weight = 200, curve = { kind = "linear", high = 0.6 } }"#), "{}", desk.text());
    desk.click("Undo");
    assert_eq!(desk.text(), desk.saved("new-brain"));
    desk.click("Redo");
    desk.pick("linear", "piecewise");
    desk.on_plot([Input::Press([0.3, 0.9]), Input::Drag([0.4, 1.0]), Input::Release, Input::RightPress([0.0, 0.0])]);
    assert!(desk.text().contains("points = [[0.4, 1], [1, 0.6]]"), "{}", desk.text());

    let press_above = |desk: &mut Desk, caption| desk.work(caption, -5, |_| Input::Press([0.5; 2]));
    desk.click("Gallery");
    press_above(&mut desk, "peak_late");
    assert!(desk.text().contains(r#"curve = "peak_late" }"#), "{}", desk.text());
    for answer in ["Help me choose", "fall", "early"] {
        desk.click(answer);
    }
    press_above(&mut desk, "fall_early");
    assert!(desk.text().contains(r#"curve = "fall_early" }"#), "{}", desk.text());
}

#[test]
fn a_dangling_name_warns_in_place_in_the_words_of_the_check_and_can_be_mended() {
    let mut desk = Desk::new();
    let options = "[[option]]\nname = 'a'\nactions = ['juggle']\n\n[[option]]\nname = 'b'\n";
    desk.write("odd", &format!("version = 1\n{options}considerations = ['gone', {{ property = 'helth' }}]\n"));
    desk.click("odd");
    desk.assert_shows(Pane::Status, "Warnings: 3");
    let checked = bocage_ai::Captain::new(desk.file("odd").to_str()).err().unwrap().to_string();
    assert_eq!(checked.lines().count(), 3);
    for (part, checked) in ["! a", "! gone", "! helth"].into_iter().zip(checked.lines()) {
        desk.click(part);
        desk.assert_shows(Pane::Inspector, checked.split_once("odd.toml: ").unwrap().1);
    }
    desk.pick("helth", "health");
    for step in ["! gone", "Remove", "! a", "juggle"] {
        desk.click(step);
    }
    assert_eq!(desk.read(Pane::Status), "\n");

    desk.write("torn", "version = 1\n[[option");
    desk.click("torn");
    desk.assert_shows(Pane::Inspector, "line 2: not valid TOML");
}

#[test]
fn a_template_carries_an_option_to_another_brain() {
    let mut desk = Desk::with_new_brain();
    for step in ["chores", "Save as template", "classic"] {
        desk.click(step);
    }
    desk.pick("From a template", "chores");
    desk.assert_shows(Pane::Inspector, "Name|chores");
    desk.assert_shows(Pane::Outline, "friends hurt   × -300, shared");
    for template in ["first-aid", "patrol"] {
        desk.pick("From a template", template);
        assert_eq!(desk.read(Pane::Status), "\n");
    }
}
