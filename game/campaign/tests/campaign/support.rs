use bocage_ai::{Captain, Simulation};
use bocage_campaign::{Campaign, CampaignError, Definition};
use bocage_rules::{Command, Difficulty, Game, Layout, Rulebook, Scenario};
use std::sync::{Arc, LazyLock};

pub const NORMANDY: &str = include_str!("../../../../assets/campaigns/normandy.toml");

/// Six against seven, at arm's length, with a trigger that names one of the squad.
static YARD: LazyLock<Layout> = LazyLock::new(|| {
    let squad = ["officer", "infantry", "support", "scout", "rocketeer", "medic"].into_iter().enumerate();
    let squad = squad.map(|(y, it)| format!("{{ id = '{it}', side = 'allies', class = '{it}', at = [0, {y}] }},"));
    let enemy =
        (0..7).map(|y| format!("{{ id = 'x{y}', side = 'axis', class = 'rifleman', at = [6, {y}], group = 'post' }},"));
    let text = format!(
        "rules = 'full'\nmap = '''\n{}'''\nunit = [{}]
        objective = [{{ kind = 'clear' }}]
        trigger = [{{ kind = 'round', round = 1, then = [{{ kind = 'say', group = 'scout', text = 'Here.' }}] }}]",
        "........\n".repeat(7),
        String::from_iter(squad.chain(enemy))
    );
    Scenario::parse(&text, Rulebook::standard().unwrap()).unwrap().layout().clone()
});

pub fn yard(_: &str) -> Result<Layout, String> {
    Ok(YARD.clone())
}

pub fn read(text: &str) -> Result<Arc<Definition>, CampaignError> {
    Definition::read("normandy", text.into(), &Rulebook::standard().unwrap(), &yard).map(Arc::new)
}

pub fn begin(seed: u64) -> Campaign {
    Campaign::new(read(NORMANDY).unwrap(), Difficulty::Normal, false, seed)
}

pub fn reloaded(campaign: &Campaign) -> Campaign {
    Campaign::from_save(&campaign.to_save().unwrap(), &Rulebook::standard().unwrap(), &yard).unwrap()
}

pub fn captain(brain: &str) -> Captain {
    Captain::new(Some(brain)).unwrap()
}

/// Fights an offer with such dice that it ends as wanted.
pub fn fight(campaign: &mut Campaign, offer: usize, is_wanted: impl Fn(&Game) -> bool) {
    let start = campaign.fight(offer).unwrap().start().clone();
    let simulation = Simulation::new(start, captain("hard"), captain("easy")).unwrap();
    campaign.follow(&(0..100).map(|seed| simulation.game(seed)).find(is_wanted).expect("no dice gave such a battle"));
    campaign.finish();
}

pub fn win(campaign: &mut Campaign, offer: usize) {
    fight(campaign, offer, |game| game.battle().winner() == Some(bocage_rules::Side::Allies));
}

/// Gives the battle up before a shot is fired.
pub fn give_up(campaign: &mut Campaign, offer: usize) {
    campaign.fight(offer).unwrap();
    campaign.finish();
}

/// Starts a battle, and ends its first turn.
pub fn under_way(campaign: &mut Campaign) -> Game {
    let mut game = campaign.fight(0).unwrap().clone();
    game.execute(Command::EndTurn).unwrap();
    campaign.follow(&game);
    game
}
