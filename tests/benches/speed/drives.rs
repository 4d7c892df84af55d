//! A vehicle's move range, wherever it can stand in a mission.

use crate::measure::{Result, heading, quickest};
use bocage_rules::{Battle, Difficulty, Layout, Role, Rulebook, Side};

pub fn ranges(mission: &Layout) -> Result<()> {
    let battle = Battle::new(Rulebook::standard()?, mission.clone(), Difficulty::Hard, 0)?;
    let view = battle.view(Side::Allies);
    heading(&["vehicle", "starts", "mean", "slowest"]);
    for (vehicle, spawn) in
        battle.units().zip(&mission.spawns).filter(|(it, _)| it.is_vehicle() && it.side() == view.side())
    {
        let drive = view.action_for(vehicle, Role::Walk).ok_or("a vehicle cannot drive")?;
        let starts = Layout::drivable(&mission.field(view.rules())?, view.rules(), spawn);
        let micros = |at| quickest(5, || view.targets(&vehicle.supposing(at, vehicle.ap()), drive)).0 * 1e6;
        let times: Vec<_> = starts.into_iter().map(micros).collect();
        let (mean, slowest) =
            (times.iter().sum::<f64>() / times.len() as f64, times.iter().copied().fold(0.0, f64::max));
        println!("| `{}` | {} | {mean:.0} µs | {slowest:.0} µs |", vehicle.class(), times.len());
    }
    Ok(())
}
