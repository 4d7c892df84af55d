use super::{Input, Pane, TestWindow};
use bocage_level::life::{Creature, Habit};
use bocage_rules::BrainProperty;
use bocage_utility::Behaviour;

struct Dance;

impl Behaviour<Creature<'_>> for Dance {}

inventory::submit!(BrainProperty::new("altitude", [0.0, 3.0], |prospect| prospect.actor().at().floor().into()));
inventory::submit!(Habit::new("jig", || Box::new(Dance)));

#[test]
fn an_option_is_built_from_what_the_registries_hold() {
    let mut window = TestWindow::with_new_brain();
    let action = window.bench.rules().actions()[0].id().to_owned();
    window.click("Add");
    window.fill("Name", "perch");
    window.fill("Rank", "2");
    window.click(&action);
    window.pick("Add consideration", "altitude");
    window.fill("Weight", " 12,5 ");
    window.pick("Use shared", "friends hurt");
    window.click("Up");
    let expected = format!(
        "\n[[option]]\nname = \"perch\"\nrank = 2\nactions = [\"{action}\"]\n\
         considerations = [\"friends hurt\", {{ property = \"altitude\", weight = 12.5 }}]\n"
    );
    assert!(window.text().ends_with(&expected), "{}", window.text());
    assert_eq!(window.read(Pane::Status), "\n");
}

#[test]
fn a_real_time_brain_has_behaviours_an_interval_and_stored_properties() {
    let mut window = TestWindow::new();
    window.work("Real time", 1, |_| Input::Click);
    window.fill("Interval", "0.5");
    window.pick("risk_taker", "dual_utility");
    window.fill("Margin", "0.3");
    window.click("Add stored");
    window.fill("to", "10");
    window.click("stand");
    window.pick("idle", "jig");
    window.click("Can be interrupted");
    window.fill("mood", "-2");
    window.click("mood");
    window.fill("Name", "joy");
    for written in [
        "selector = { kind = \"dual_utility\", margin = 0.3 }\ninterval = 0.5\n",
        "behaviour = \"jig\"\ninterruptible = true\nchanges = { joy = -2 }\n",
        "name = \"joy\"\nrange = [0, 10]\ninitial = 10\n",
    ] {
        assert!(window.text().contains(written), "{written}\n{}", window.text());
    }
    assert_eq!(window.read(Pane::Status), "\n");
}

#[test]
fn bad_input_is_refused_with_its_cause_and_changes_nothing() {
    let mut window = TestWindow::with_new_brain();
    window.click("attack");
    for (label, typed, cause) in [
        ("Weight", "heavy", "`heavy` is not a number"),
        ("Weight", "NaN", "`NaN` is not a number"),
        ("Weight", "-1", "`weight` must be from 0 to"),
        ("Rank", "1.5", "`rank` must be a whole number"),
        ("Name", "WALK", "is given twice"),
        ("Name", "", "a name of 1 to 200 characters"),
    ] {
        window.fill(label, typed);
        window.assert_shows(Pane::Status, cause);
    }
    window.pick("sum", "product");
    window.assert_shows(Pane::Status, "a negative weight on `friends hurt`");
    assert_eq!(window.text(), window.saved("new-brain"));
}

#[test]
fn the_switch_hides_what_the_option_does_not_use_but_never_what_was_just_added() {
    let mut window = TestWindow::with_new_brain();
    let shows = |window: &TestWindow, names: [&str; 3]| names.map(|name| window.read(Pane::Outline).contains(name));
    window.click("walk");
    window.pick("Add shared", "health");
    assert_eq!(shows(&window, ["progress", "health", "friends hurt"]), [true, true, false]);
    window.click("attack");
    assert_eq!(shows(&window, ["progress", "health", "friends hurt"]), [false, false, true]);
    window.click("Only what the selected option uses");
    assert_eq!(shows(&window, ["progress", "health", "friends hurt"]), [true; 3]);
}

#[test]
fn a_drag_is_one_step_and_the_gallery_and_the_chooser_set_curves() {
    let mut window = TestWindow::with_new_brain();
    window.click("damage");
    window.on_plot([Input::Press([0.99, 0.97]), Input::Drag([1.0, 0.8]), Input::Drag([0.9, 0.6]), Input::Release]);
    assert!(window.text().contains(r#"weight = 200, curve = { kind = "linear", high = 0.6 } }"#), "{}", window.text());
    window.click("Undo");
    assert_eq!(window.text(), window.saved("new-brain"));
    window.click("Redo");
    window.pick("linear", "piecewise");
    window.on_plot([Input::Press([0.3, 0.9]), Input::Drag([0.4, 1.0]), Input::Release, Input::RightPress([0.0, 0.0])]);
    assert!(window.text().contains("points = [[0.4, 1], [1, 0.6]]"), "{}", window.text());

    let press_above = |window: &mut TestWindow, caption| window.work(caption, -5, |_| Input::Press([0.5; 2]));
    window.click("Gallery");
    press_above(&mut window, "peak_late");
    assert!(window.text().contains(r#"curve = "peak_late" }"#), "{}", window.text());
    for answer in ["Help me choose", "fall", "early"] {
        window.click(answer);
    }
    press_above(&mut window, "fall_early");
    assert!(window.text().contains(r#"curve = "fall_early" }"#), "{}", window.text());
}

#[test]
fn a_dangling_name_warns_in_place_in_the_words_of_the_check_and_can_be_mended() {
    let mut window = TestWindow::new();
    let options = "[[option]]\nname = 'a'\nactions = ['juggle']\n\n[[option]]\nname = 'b'\n";
    window.write("odd", &format!("version = 1\n{options}considerations = ['gone', {{ property = 'helth' }}]\n"));
    window.click("odd");
    window.assert_shows(Pane::Status, "Warnings: 3");
    let checked = bocage_ai::Captain::new(window.file("odd").to_str()).err().unwrap().to_string();
    assert_eq!(checked.lines().count(), 3);
    for (part, checked) in ["! a", "! gone", "! helth"].into_iter().zip(checked.lines()) {
        window.click(part);
        window.assert_shows(Pane::Inspector, checked.split_once("odd.toml: ").unwrap().1);
    }
    window.pick("helth", "health");
    for step in ["! gone", "Remove", "! a", "juggle"] {
        window.click(step);
    }
    assert_eq!(window.read(Pane::Status), "\n");

    window.write("torn", "version = 1\n[[option");
    window.click("torn");
    window.assert_shows(Pane::Inspector, "line 2: not valid TOML");
}

#[test]
fn a_template_carries_an_option_to_another_brain() {
    let mut window = TestWindow::with_new_brain();
    for step in ["chores", "Save as template", "classic"] {
        window.click(step);
    }
    window.pick("From a template", "chores");
    window.assert_shows(Pane::Inspector, "Name|chores");
    window.assert_shows(Pane::Outline, "friends hurt   × -300, shared");
    for template in ["first-aid", "patrol"] {
        window.pick("From a template", template);
        assert_eq!(window.read(Pane::Status), "\n");
    }
}
