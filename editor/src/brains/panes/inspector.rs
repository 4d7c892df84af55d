//! The keys of the selected part of a brain.

use super::{
    Open, consideration,
    fields::{Fields, Key},
    warnings,
};
use crate::brains::{
    bench::{Bench, Kind},
    form::{Cell, NEXT_COLUMN, Row, Tone, Width, field, label, line},
};
use bocage_level::life::Habit;
use bocage_utility::{
    Combine, Rule,
    edit::{Folder, List, Place},
    same_name,
};

const COMBINE: Key = Key(
    "Combine",
    &["combine"],
    "sum adds the weighted considerations, mean averages them, and product lets any one spoil the rest.",
);
const SEARCH: [(Key, f64); 4] = [
    (Key("Budget", &["search", "budget"], "The work for one decision, in plays and turns scored."), 12000.0),
    (Key("Squad", &["search", "squad"], "The most units planned together."), 12.0),
    (Key("Proposals", &["search", "proposals"], "The most plays proposed for each unit."), 12.0),
    (Key("Openers", &["search", "openers"], "The most plays tried for what they make possible."), 6.0),
];

pub fn rows(open: Open) -> Vec<Row> {
    let place = open.bench.place();
    let mut fields = Fields::new(open, place);
    let (title, describe): (_, fn(Open, &mut Fields)) = match place {
        Place::In(List::Options, _) => ("Option", option),
        Place::In(List::Properties, _) => ("Property", property),
        Place::In(..) => ("Consideration", consideration::describe),
        _ => ("Brain", settings),
    };
    describe(open, &mut fields);
    let mut heading = line(title, Tone::Heading);
    if let Place::In(list, index) = place {
        if list == List::Options {
            let name = open.draft.name(place).to_owned();
            heading.push(Cell::button("Save as template", move |bench| bench.save_template(index, &name)));
        }
        let shift = |by| move |bench: &mut Bench| bench.edit_and_show(|draft| draft.shift(place, by));
        heading.push(Cell::button("Up", shift(-1)).enabled(index > 0));
        heading.push(Cell::button("Down", shift(1)).enabled(index + 1 < open.draft.places(list).count()));
        heading.push(Cell::button("Remove", move |bench| bench.edit(|draft| draft.remove(place))));
    }
    [heading].into_iter().chain(warnings(open.review, place)).chain(fields.rows).collect()
}

fn settings(open: Open, fields: &mut Fields) {
    let name = open.bench.document().map(|document| Folder::name_of(document.path())).unwrap_or_default();
    fields.rows.push(field("Name", "The file's name, by which levels know it.", Cell::text(name, Bench::rename)));
    fields.text(Key("Description", &["description"], "For whoever opens it next."));
    fields.choice(COMBINE, Combine::Product.name(), Combine::ALL.iter().map(|way| way.name()));
    selector(fields);
    if open.review.kind == Kind::RealTime {
        fields.number(Key("Interval", &["interval"], "Seconds between decisions."), 1.0);
        fields.number(Key("Inertia", &["inertia"], "The running option's score is multiplied by 1 plus this."), 0.0);
        return;
    }
    fields.number(Key("Memory", &["memory"], "Rounds over which an enemy out of sight stops being a threat."), 0.0);
    fields.rows.push(NEXT_COLUMN);
    let searches = open.draft.has(Place::Top, &["search"]);
    fields.rows.push(vec![Cell::check("Search for the squad's best whole turn", searches, |bench, on| {
        bench.edit(|draft| {
            draft.unset(Place::Top, &["search"]);
            SEARCH.iter().filter(|_| on).try_for_each(|(key, usual)| draft.set(Place::Top, key.1, *usual))
        })
    })]);
    SEARCH.into_iter().filter(|_| searches).for_each(|(key, usual)| fields.number(key, usual));
}

fn selector(fields: &mut Fields) {
    let (current, names) = (fields.draft.selector(), Rule::ALL.iter().map(|rule| rule.name()));
    let kinds = Cell::choice(current, names, |bench, kind| bench.edit(|draft| draft.set_selector(kind)));
    let help = "highest takes the best score, first_above the first that is good enough, risk_taker any by its \
                score, and dual_utility any near the best.";
    fields.rows.push(field("Selector", help, kinds));
    match Rule::ALL.iter().find(|rule| same_name(rule.name(), current)) {
        Some(Rule::FirstAbove { threshold }) => {
            fields.number(Key("Threshold", &["selector", "threshold"], "The score to exceed."), *threshold);
        }
        Some(Rule::DualUtility { margin, relative }) => {
            fields.number(Key("Margin", &["selector", "margin"], "How far below the best a pick may be."), *margin);
            fields.flag(Key("The margin is a share of the best score", &["selector", "relative"], ""), *relative);
        }
        _ => return,
    }
    let help = "Many tiles to walk to then cannot crowd out one good shot.";
    fields.flag(Key("Pick an option first, then its target", &["selector", "by_option"], help), false);
}

fn option(open: Open, fields: &mut Fields) {
    let (draft, place) = (open.draft, fields.place);
    let usual = draft.text(Place::Top, COMBINE.1).unwrap_or(Combine::Product.name());
    fields.name();
    fields.number(Key("Weight", &["weight"], "Multiplies its score."), 1.0);
    fields.number(Key("Rank", &["rank"], "An option of a higher rank beats any score of a lower."), 0.0);
    fields.choice(COMBINE, usual, Combine::ALL.iter().map(|way| way.name()));
    if same_name(draft.text(place, COMBINE.1).unwrap_or(usual), Combine::Sum.name()) || draft.has(place, &["base"]) {
        fields.number(Key("Base", &["base"], "Added to the sum. Empty it to combine in another way."), 0.0);
    }
    match open.review.kind {
        Kind::Soldier => soldiers_option(open, fields),
        Kind::RealTime => real_time_option(open, fields),
    }
}

fn soldiers_option(open: Open, fields: &mut Fields) {
    let help = "What it gives a score to: each action with each target, each tile in reach, or each whole turn.";
    fields.choice(Key("Scores each", &["scores"], help), "action", ["action", "tile", "turn"]);
    fields.flag(Key("A tile counts by how much it beats staying put", &["gain"], ""), false);
    fields.flag(Key("Offer the selector only its best candidate", &["best_only"], ""), false);
    fields.flag(Key("For calm units, and not for alert ones", &["calm"], ""), false);
    let rules = open.bench.rules();
    fields.rows.push(NEXT_COLUMN);
    fields.ticks("Actions", "actions", rules.actions().iter().map(|action| action.id()));
    fields.ticks("Classes", "classes", rules.class_ids());
}

fn real_time_option(open: Open, fields: &mut Fields) {
    let (name, habits) = (open.draft.name(fields.place), Habit::all());
    let help = "What the agent does while this option is chosen.";
    fields.choice(Key("Behaviour", &["behaviour"], help), name, habits.iter().map(|habit| habit.name()));
    fields.number(Key("Cooldown", &["cooldown"], "Seconds before it can be chosen again."), 0.0);
    fields.flag(Key("Can be interrupted", &["interruptible"], "Otherwise it runs until its behaviour ends."), true);

    let mut changed: Vec<_> = open.stored_properties().collect();
    let written = open.draft.names(fields.place, &["changes"]).into_iter();
    changed.extend(written.filter(|name| open.stored_properties().all(|stored| !same_name(stored, name))));
    fields.rows.push(NEXT_COLUMN);
    fields.rows.extend(changed.first().map(|_| line("Each second adds", Tone::Heading)));
    for property in changed {
        fields.number(Key(property, &["changes", property], "Empty it for no change."), 0.0);
    }
}

fn property(open: Open, fields: &mut Fields) {
    let (place, name) = (fields.place, open.draft.name(fields.place));
    let is_computed = open.review.game_property(name).is_some() && !open.draft.has(place, &["initial"]);
    if is_computed {
        fields.rows.push(line(format!("The game works out {name}. Remove this to use the game's range."), Tone::Faint));
    } else {
        fields.name();
    }
    let range = open.draft.pair(place, &["range"]).unwrap_or([0.0, 1.0]);
    let [low, high] = [0, 1].map(|end| {
        Cell::number(range[end], move |bench, typed| {
            let mut range = range;
            range[end] = typed.unwrap_or(range[end]);
            bench.edit(|draft| {
                // The initial value is brought along, or most new ranges would be refused.
                if let Some(initial) = draft.number(place, &["initial"]) {
                    draft.set(place, &["initial"], initial.max(range[0]).min(range[1]))?;
                }
                draft.set(place, &["range"], range)
            })
        })
    });
    let mut row = field("Range", "The values at a curve's left and right ends.", low);
    row.extend([label("to", Tone::Plain).width(Width::Pixels(24.0)), high]);
    fields.rows.push(row);
    if !is_computed {
        fields.number(Key("Initial value", &["initial"], "What it starts at."), range[0]);
    }
}
