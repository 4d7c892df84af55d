use crate::support::rules;
use bocage_rules::{NoBrains, Scenario};

const SOUND: &str = r#"difficulty = "hard"
map = """
......
...c..
"""
orders = [
    "able shoot fritz",
    "able move 1,1",
]

[[unit]]
id = "able"
side = "allies"
class = "infantry"
at = [0, 1]

[[unit]]
id = "fritz"
side = "axis"
class = "medic"
at = [4, 1]

[[edge]]
at = [5, 0]
side = "south"
kind = "vault"

[[item]]
kind = "rifle"
at = [2, 0]

[[stairs]]
from = [1, 0]
to = [3, 0]

[[objective]]
kind = "destroy"
at = [3, 1]

[expect]
units.able.health = 100
"#;

fn unmet(text: &str) -> Result<Vec<String>, String> {
    let run = Scenario::parse(text, rules()).and_then(|scenario| scenario.run(&NoBrains));
    run.map(|run| run.unmet().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn a_mistake_is_reported_with_its_line_and_cause() {
    assert_eq!(unmet(SOUND), Ok(Vec::new()));
    for (right, wrong, expected) in [
        ("difficulty", "dificulty", "line 1: unknown key `dificulty`; the nearest is `difficulty`"),
        ("hard", "hrad", "line 1: unknown difficulty `hrad`; the nearest is `hard`"),
        ("difficulty = \"hard\"", "version = 2", "line 1: this file is of format version 2"),
        ("difficulty = \"hard\"", "seed = ", "line 1: "),
        ("...c..", "...x..", "line 4: `x` at 3,1 is no tile"),
        ("...c..", "...c.", "line 4: this row has 5 tiles, and the first has 6"),
        ("shoot", "shot", "line 7: in the order `able shot fritz`: unknown action `shot`; the nearest is `shoot`"),
        (
            "shoot fritz",
            "shoot frtz",
            "line 7: in the order `able shoot frtz`: unknown unit `frtz`; the nearest is `fritz`",
        ),
        ("1,1", "1,x", "line 8: in the order `able move 1,x`: `1,x` is no tile"),
        ("able move 1,1", "able", "line 8: in the order `able`: an order is"),
        ("allies", "alies", "line 13: unknown side `alies`; the nearest is `allies`"),
        ("infantry", "infantri", "line 14: unknown class `infantri`; the nearest is `infantry`"),
        ("[0, 1]", "[0]", "line 15: a tile is [column, row]"),
        ("[0, 1]", "[9, 1]", "line 11: unit `able` at 9,1: that tile is outside the field"),
        ("[0, 1]", "[3, 1]", "line 11: unit `able` at 3,1: that tile is blocked"),
        ("[0, 1]", "[0, 1]\nhealth = 101", "line 11: unit `able` at 0,1: health is at most 100"),
        ("[0, 1]", "[0, 1]\nstock.amo = 1", "line 11: unit `able` at 0,1: unknown stock `amo`; the nearest is `ammo`"),
        ("[4, 1]", "[0, 1]", "line 17: unit `fritz` at 0,1: another unit stands on that tile"),
        ("id = \"fritz\"", "id = \"Able\"", "line 17: two units have the id `able`"),
        ("[5, 0]", "[8, 0]", "line 24: the edge at 8,0 is outside the field"),
        ("vault", "vualt", "line 26: unknown kind of edge `vualt`; the nearest is `vault`"),
        ("rifle", "riffle", "line 29: unknown item `riffle`; the nearest is `rifle`"),
        ("[2, 0]", "[2, 7]", "line 30: the item at 2,7 is outside the field"),
        ("[3, 0]", "[3, 0, 1]", "line 34: the stair at 3,0,1 is outside the field"),
        ("destroy", "destory", "line 36: unknown kind of objective `destory`; the nearest is `destroy`"),
        ("[3, 1]", "[2, 1]", "line 36: a `destroy` objective needs a destructible prop"),
        ("[3, 1]", "[30, 1]", "line 38: the objective at 30,1 is outside the field"),
    ] {
        let error = unmet(&SOUND.replacen(right, wrong, 1)).expect_err(wrong);
        assert!(error.starts_with(expected), "{wrong}: {error}");
    }
}

#[test]
fn an_expectation_that_is_wrong_or_misspelt_is_unmet() {
    assert_eq!(unmet(&SOUND.replace("= 100", "= 99")).unwrap(), ["expect.units.able.health: expected 99, got 100"]);
    let misspelt = unmet(&SOUND.replace("able.health", "able.helth")).unwrap();
    assert_eq!(misspelt, ["expect.units.able: unknown key `helth`; the nearest is `health`"]);
}
