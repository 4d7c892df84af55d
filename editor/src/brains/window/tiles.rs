//! The colours that show a survey's scores on the level.

use crate::brains::bench::Survey;
use bocage_rules::Tile;
use fyrox::core::color::Color;

const NEUTRAL: Color = Color::from_rgba(70, 70, 90, 120);
const BEST: Color = Color::from_rgba(40, 255, 90, 220);
const WORST: Color = Color::from_rgba(255, 50, 40, 220);

/// Scores above 0 run to green and those below to red, each on a scale of its own.
pub fn tints(survey: Option<&Result<Survey, String>>) -> Vec<(Tile, Color)> {
    let Some(Ok(survey)) = survey else { return Vec::new() };
    let scores = survey.thoughts.tile_scores();
    let [worst, best] = [f64::min, f64::max].map(|pick| scores.iter().map(|(_, score)| *score).fold(0.0, pick));
    let tint = |score: f64| match score {
        0.0 => NEUTRAL,
        ..0.0 => NEUTRAL.lerp(WORST, (score / worst) as f32),
        _ => NEUTRAL.lerp(BEST, (score / best) as f32),
    };
    scores.iter().map(|(tile, score)| (*tile, tint(*score))).collect()
}
