//! The widget behind plots, bars and sliders.

use super::{PlotMark, Tone};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        message::UiMessage,
        widget::Widget,
    },
};

/// Pixels left around the points, so that a dot on an edge is whole and can be grabbed.
const RIM: f32 = 6.0;

pub fn colour(tone: Tone) -> Color {
    let [red, green, blue] = match tone {
        Tone::Plain => [225, 225, 225],
        Tone::Faint => [160, 160, 160],
        Tone::Heading => [240, 200, 110],
        Tone::Warning => [255, 125, 105],
        Tone::Ground => [22, 22, 24],
        Tone::Grid => [58, 58, 62],
        Tone::Accent => [80, 160, 240],
        Tone::Good => [110, 200, 120],
    };
    Color::opaque(red, green, blue)
}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c43")]
#[reflect(derived_type = "UiNode")]
pub struct Drawing {
    pub widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub marks: Vec<(Tone, PlotMark)>,
}

define_widget_deref!(Drawing);

impl Drawing {
    /// The point of the drawing that is nearest to a pixel of the screen.
    pub fn point_at(&self, pixel: Vector2<f32>) -> [f64; 2] {
        let (inner, local) = (self.inner(), self.screen_to_local(pixel));
        let shares = [(local.x - inner.x()) / inner.w(), 1.0 - (local.y - inner.y()) / inner.h()];
        shares.map(|share| f64::from(share).clamp(0.0, 1.0))
    }

    fn inner(&self) -> Rect<f32> {
        let size = self.actual_local_size();
        Rect::new(RIM, RIM, (size.x - 2.0 * RIM).max(1.0), (size.y - 2.0 * RIM).max(1.0))
    }
}

impl Control for Drawing {
    fn draw(&self, context: &mut DrawingContext) {
        let (size, inner) = (self.actual_local_size(), self.inner());
        let pixel =
            |[x, y]: [f64; 2]| inner.position + Vector2::new(x as f32 * inner.w(), (1.0 - y as f32) * inner.h());
        for (tone, mark) in &self.marks {
            match mark {
                PlotMark::Line(points) => {
                    let thickness = if *tone == Tone::Grid { 1.0 } else { 2.0 };
                    points.windows(2).for_each(|ends| context.push_line(pixel(ends[0]), pixel(ends[1]), thickness));
                }
                PlotMark::Dot(point) => context.push_circle_filled(pixel(*point), 5.0, 12, Color::WHITE),
                PlotMark::Band(from, to) => {
                    let band = Rect::new(*from as f32 * size.x, 0.0, (to - from) as f32 * size.x, size.y);
                    context.push_rect_filled(&band, None);
                }
            }
            context.commit(self.clip_bounds(), Brush::Solid(colour(*tone)), CommandTexture::None, &self.material, None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
