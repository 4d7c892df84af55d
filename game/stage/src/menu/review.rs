//! The pages on a battle's luck, and on the orders that could have been better.

use super::{Chart, Form, Pages, Row, Sketch, pages::WIDEST};
use crate::intent::{Intent, Page};
use bocage_ai::Blunder;
use bocage_rules::{Game, Message, Side};
use bocage_session::{Course, Dice, Judgement, Lesson};

/// What is worked out once a battle is over.
pub struct Review {
    side: Side,
    dice: Dice,
    /// None once it has been cancelled.
    pub judgement: Option<Judgement>,
}

impl Review {
    pub fn start(game: &Game, side: Side) -> Self {
        Self { side, dice: Dice::of(game, side), judgement: Some(Judgement::start(game.clone(), side)) }
    }

    pub fn blunder(&self, index: usize) -> Option<&Blunder> {
        self.judgement.as_ref()?.verdict()?.ok()?.get(index)
    }
}

impl Pages<'_> {
    pub(super) fn review_button(&self) -> Option<Row> {
        let sentence = self.words.say(self.review?.dice.sentence());
        Some(Row::Button(self.words.say("menu-review"), sentence, Some(Intent::Open(Page::Review))))
    }

    pub(super) fn review_rows(&self) -> Vec<Row> {
        let Some(Review { side, dice, judgement }) = self.review else { return Vec::new() };
        let (say, sides) = (|id: &str| self.words.say(id), [*side, side.opponent()]);
        let name = |side: Side| self.words.say(Message::new("luck-side").words("side", side));
        let mut rows = vec![Row::Paragraph(self.words.say(dice.sentence()))];
        if !dice.rounds().is_empty() {
            let heading = ["", "luck-shots", "luck-hits", "luck-hits-due", "luck-damage", "luck-damage-due"];
            let lines = sides.map(|side| {
                let luck = dice.luck(side, None);
                let figures = [luck.shots.into(), luck.hits.into(), luck.expected_hits, luck.damage.into()];
                let figures = figures.into_iter().chain([luck.expected_damage.round()]);
                let figures = figures.map(|it| Message::new("luck-figure").number("it", (it * 10.0).round() / 10.0));
                [name(side)].into_iter().chain(figures.map(|it| self.words.say(it))).collect()
            });
            let heading = heading.map(|id| if id.is_empty() { String::new() } else { say(id) });
            rows.push(Row::Table([heading.into()].into_iter().chain(lines).collect()));
            let rounds = dice.rounds().into_iter().map(|it| (it, sides.map(|side| dice.luck(side, Some(it)))));
            let legend = [name(sides[0]), name(sides[1]), say("luck-legend")];
            rows.push(Row::Chart(Chart { rounds: rounds.collect(), legend }));
        }
        match judgement.as_ref().map(Judgement::verdict) {
            None => rows.push(self.button("lessons-start", Intent::ToggleJudging)),
            Some(None) => {
                rows.push(Row::Button(say("lessons-working"), say("lessons-cancel"), Some(Intent::ToggleJudging)))
            }
            Some(Some(Err(cause))) => {
                rows.push(Row::Paragraph(self.words.say(Message::new("lessons-failed").words("cause", cause))))
            }
            Some(Some(Ok([]))) => rows.push(Row::Paragraph(say("lessons-none"))),
            Some(Some(Ok(blunders))) => {
                rows.push(Row::Paragraph(say("lessons-some")));
                rows.extend(blunders.iter().enumerate().map(|(index, blunder)| {
                    let lesson = Lesson::of(blunder, self.words);
                    Row::Button(
                        self.lesson_title(blunder, &lesson),
                        self.words.say(Message::new("lesson-rather").words("better", &lesson.better)),
                        Some(Intent::Open(Page::Lesson(index))),
                    )
                }));
            }
        }
        rows
    }

    pub(super) fn lesson(&self, index: usize) -> Form {
        let Some(blunder) = self.review.and_then(|it| it.blunder(index)) else { return self.form(&Page::Review) };
        let lesson = Lesson::of(blunder, self.words);
        let text = Message::new("lesson-text").words("given", &lesson.given).words("better", &lesson.better);
        let courses = [(&blunder.given, "lesson-yours"), (&blunder.better, "lesson-better")]
            .map(|(commands, label)| (Course::of(&blunder.view, commands), self.words.say(label)));
        let sketch = Sketch::of_orders(&blunder.view, courses, self.words.say("compass-north"));
        let rows = vec![
            Row::Mapped(self.words.say(text.words("reason", &lesson.reason)), sketch),
            Row::Button(
                self.words.say("lesson-take-over"),
                self.words.say("lesson-practice"),
                Some(Intent::TakeOver(index)),
            ),
            self.button("menu-back", Intent::Back),
        ];
        Form { title: self.lesson_title(blunder, &lesson), width: WIDEST, aside: false, rows }
    }

    fn lesson_title(&self, blunder: &Blunder, lesson: &Lesson) -> String {
        self.words
            .say(Message::new("lesson-title").number("round", blunder.view.round()).words("soldier", &lesson.soldier))
    }
}
