//! Effects, hooks and keys, from the doc comments of the rules.

use crate::{hold, in_repository, table};

/// Each member of the item that begins with `opening`: its doc comment, and its first line.
fn members(file: &str, opening: &str) -> Vec<(String, String)> {
    let source = std::fs::read_to_string(in_repository(&format!("game/rules/src/{file}"))).unwrap();
    let body = source.split_once(&format!("{opening} {{\n")).unwrap_or_else(|| panic!("{file} has no `{opening}`")).1;
    let (mut members, mut comment) = (Vec::new(), Vec::new());
    for line in body.lines().take_while(|line| *line != "}").filter_map(|line| line.strip_prefix("    ")) {
        match line.strip_prefix("///") {
            Some(words) if words.contains("]: ") => {}
            Some(words) => comment.push(words.trim()),
            None if line.starts_with("#[serde(skip)]") => comment.clear(),
            None if line.starts_with('#') || comment.is_empty() => {}
            None => members.push((without_links(&std::mem::take(&mut comment).join(" ")), line.into())),
        }
    }
    members
}

/// `[words](path)` and `[words]` become `words`, but within code.
fn without_links(comment: &str) -> String {
    let (mut plain, mut in_code, mut in_path, mut last) = (String::new(), false, false, ' ');
    for letter in comment.replace("Self::", "").chars() {
        in_path |= !in_code && (last, letter) == (']', '(');
        in_code ^= letter == '`';
        plain.extend((!in_path && (in_code || !"[]".contains(letter))).then_some(letter));
        in_path &= letter != ')';
        last = letter;
    }
    plain.replace("  ", " ")
}

fn functions(header: [&str; 2], file: &str, opening: &str, keeps: fn(&str) -> bool) -> String {
    let rows = members(file, opening).into_iter().filter(|(_, line)| keeps(line)).filter_map(|(comment, line)| {
        let (name, rest) = line.split_once("fn ")?.1.split_once('(')?;
        let (parameters, result) = rest.trim_end_matches([' ', '{', ';']).rsplit_once(") -> ")?;
        let parameters = parameters.split(", ").filter(|it| !it.ends_with("self")).map(|it| it.trim_start_matches('_'));
        let parameters = parameters.map(|it| it.trim_start_matches("mut ")).collect::<Vec<_>>().join(", ");
        let result = if result == "Self" { String::new() } else { format!(" -> {result}") };
        Some(vec![format!("`{name}({parameters}){result}`"), comment])
    });
    table(&header, rows)
}

fn makers(header: &str, file: &str, opening: &str) -> String {
    functions([header, "is"], file, opening, |line| line.starts_with("pub fn") && line.ends_with("-> Self {"))
}

fn hooks(file: &str, opening: &str) -> String {
    functions(["method", "answers"], file, opening, |_| true)
}

fn names(header: [&str; 2], file: &str, opening: &str) -> String {
    let rows = members(file, opening).into_iter().map(|(comment, line)| {
        let name = line.split([':', ',']).next().unwrap_or_default().replace("&'a ", "&");
        vec![format!("`{}`", name.rsplit(' ').next().unwrap_or_default()), comment]
    });
    table(&header, rows)
}

fn events() -> String {
    let rows =
        members("battle/event.rs", "enum Event").into_iter().filter(|(comment, _)| !comment.contains("Neither side"));
    let whole = rows.filter(|(_, line)| line.ends_with("},"));
    table(&["`Event::`", "is"], whole.map(|(comment, line)| vec![format!("`{}`", line.trim_end_matches(',')), comment]))
}

#[test]
fn the_reference_has_the_tables_that_the_code_gives() {
    let keys = |file, opening| names(["key", "is"], file, opening);
    let tables = [
        ("plugin keys", keys("rulebook/layer.rs", "struct Layer")),
        ("action keys", keys("rulebook/action_info.rs", "struct ActionManifest")),
        ("condition keys", keys("rulebook/condition_info.rs", "struct ConditionManifest")),
        ("class keys", keys("rulebook/tables.rs", "struct Class")),
        ("item keys", keys("rulebook/tables.rs", "struct ItemKind")),
        ("action hooks", hooks("plugin/action.rs", "trait Action: Send + Sync")),
        ("condition hooks", hooks("plugin/condition.rs", "trait Condition: Send + Sync")),
        ("objective hooks", hooks("battle/objective.rs", "trait ObjectiveKind: Sync")),
        ("trigger hooks", hooks("battle/trigger.rs", "trait TriggerKind: Sync")),
        ("response hooks", hooks("battle/response.rs", "trait ResponseKind: Sync")),
        ("consequences", names(["`Consequence::`", "does"], "battle/response.rs", "enum Consequence")),
        ("details", names(["`Detail::`", "is"], "layout/clause.rs", "enum Detail")),
        ("plans", makers("`Plan::`", "plugin/plan.rs", "impl Plan")),
        ("effects", makers("`Effect::`", "plugin/effect.rs", "impl Effect")),
        ("areas", makers("`Area::`", "field/area.rs", "impl Area")),
        ("moments", names(["`Moment::`", "is when"], "plugin/condition.rs", "enum Moment<'a>")),
        ("events", events()),
        (
            "strikes",
            functions(["`Strike::`", "gives"], "plugin/strike.rs", "impl<'a> Strike<'a>", |it| it.contains("&self")),
        ),
        ("stats", names(["`Stat::`", "is"], "plugin/stat.rs", "impl Stat")),
        ("wants", names(["`Want::`", "asks a side to"], "battle/wants.rs", "enum Want")),
    ];
    hold("docs/plugin-reference.md", &tables);
}
