//! Drives to a place by the cheapest route, or through waypoints, and ends in a chosen facing or the cheapest.

use bocage_kit::prelude::*;

action! {
    "drive",
    struct Drive {
        /// The greatest cost of one drive, for a class with no `move` of its own.
        budget: u32,
        forward: u32,
        turn: u32,
        reverse: u32,
    }
}

impl Action for Drive {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (view, vehicle, goal) = (cx.view(), cx.actor(), cx.tile(target)?);
        let last = if let Target::Facing(_, facing) = target { Some(facing) } else { None };
        let is_still = goal == vehicle.at() && last.is_none_or(|facing| facing == vehicle.facing());
        Refusal::unless(!is_still, "refusal-already-there")?;

        let (mut route, mut here, mut left) = (Vec::new(), vehicle.clone(), self.budget(cx));
        for (stop, facing) in cx.waypoints().iter().map(|stop| (*stop, None)).chain([(goal, last)]) {
            let drives = view.drives(&here, self.costs(), left);
            let end = facing.map_or(drives.cheapest(stop), |facing| Some((facing, drives.cost(stop, facing)?)));
            let (facing, cost) = end.ok_or_else(|| Refusal::new("refusal-no-road"))?;
            route.extend(drives.route(stop, facing).into_iter().flatten());
            (here, left) = (here.supposing(stop, 0).with_facing(facing), left - cost);
        }
        let is_tracked = view.rules().class(vehicle.class()).is_ok_and(|class| class.has_tag("tracked"));
        let engine = Cue::sound(if is_tracked { "tracks" } else { "engine" }, vehicle.at());
        Ok(Plan::new().cue(engine).effect(Effect::drive(vehicle.id(), &route)))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        Refusal::unless(cx.actor().is_vehicle(), "refusal-no-vehicle")
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let drives = cx.view().drives(cx.actor(), self.costs(), self.budget(cx));
        let mut places: Vec<_> = drives.ends().map(|(tile, ..)| tile).filter(|tile| *tile != cx.actor().at()).collect();
        places.dedup();
        let faced = drives.ends().filter(|(.., cost)| *cost > 0).map(|(tile, facing, _)| Target::Facing(tile, facing));
        Some(places.into_iter().map(Target::Tile).chain(faced).collect())
    }

    fn stride(&self, cx: &Context) -> Option<u32> {
        Some(self.budget(cx))
    }
}

impl Drive {
    fn budget(&self, cx: &Context) -> u32 {
        cx.view().move_range(cx.actor(), self.budget)
    }

    fn costs(&self) -> DriveCosts {
        DriveCosts::new(self.forward, self.turn, self.reverse)
    }
}
