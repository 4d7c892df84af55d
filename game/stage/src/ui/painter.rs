use super::{
    Style,
    board::Stroke,
    free_space::FreeSpace,
    icons::{Icon, Icons, Picture},
    recolour,
    text::{Laid, Typesetter},
    theme,
};
use crate::{assets::Assets, intent::Intent, settings::Colours, space::Vec2};
use bocage_session::Topic;
use fyrox::{
    core::{color::Color, math::Rect},
    resource::texture::TextureResource,
};

/// Text shrinks to fit its place, down to this size; past that it is cut short.
const SMALLEST_TEXT: f32 = 11.0;
/// Text grows with the player's text size no further than text of this size does.
const LARGEST_GROWN: f32 = 18.0;
/// No place has room for a longer line, so no more of one is laid out.
const LONGEST_LINE: usize = 200;

pub type Area = Rect<f32>;

pub fn area(x: f32, y: f32, width: f32, height: f32) -> Area {
    Rect::new(x, y, width, height)
}

/// Collects a frame's interface, in units of which the window has at least 1280 by 720.
pub struct Painter {
    typesetter: Typesetter,
    icons: Icons,
    strokes: Vec<Stroke>,
    /// How many of those are of the field, and lie under the rest.
    ground: usize,
    /// What takes the mouse, topmost last, and what a click on each means.
    hot: Vec<(Area, Option<Intent>)>,
    /// What the field manual explains, topmost last. These do not take the mouse.
    links: Vec<(Area, Topic)>,
    pub space: FreeSpace,
    /// How much larger than usual the player wants text.
    pub text_size: f32,
    pub colours: Colours,
    scale: f32,
    size: Vec2,
    /// In pixels, since the scale may change under it.
    mouse: Option<Vec2>,
    cut_short: Vec<String>,
}

impl Painter {
    pub fn new(assets: &Assets) -> Self {
        Self {
            typesetter: Typesetter::new(assets),
            icons: Icons::new(assets),
            strokes: Vec::new(),
            ground: 0,
            hot: Vec::new(),
            links: Vec::new(),
            space: FreeSpace::default(),
            text_size: 1.0,
            colours: Colours::default(),
            scale: 1.0,
            size: Vec2::zeros(),
            mouse: None,
            cut_short: Vec::new(),
        }
    }

    /// Starts a frame of so many pixels, each unit being `scale` of them.
    pub fn begin(&mut self, pixels: Vec2, scale: f32) {
        (self.scale, self.size) = (scale, pixels / scale);
        self.typesetter.next_frame();
        self.strokes.clear();
        self.ground = 0;
        self.hot.clear();
        self.links.clear();
        self.space = FreeSpace::of(self.screen());
        self.cut_short.clear();
    }

    pub fn finish(&mut self) -> Vec<Stroke> {
        std::mem::take(&mut self.strokes)
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn screen(&self) -> Area {
        area(0.0, 0.0, self.size.x, self.size.y)
    }

    pub fn point_at(&mut self, pixel: Option<Vec2>) {
        self.mouse = pixel;
    }

    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse.map(|pixel| pixel / self.scale)
    }

    /// Whether the mouse is over the interface and, if so, what a click would mean.
    pub fn under_mouse(&self) -> Option<Option<&Intent>> {
        self.hot.iter().rev().find(|(place, _)| self.is_hovered(*place)).map(|(_, intent)| intent.as_ref())
    }

    /// Makes a place take the mouse, and says whether the mouse is there.
    pub fn hot(&mut self, place: Area, intent: Option<Intent>) -> bool {
        self.hot.push((place, intent));
        self.is_hovered(place)
    }

    /// Says that the field manual explains what is in a place.
    pub fn link(&mut self, place: Area, topic: Topic) {
        self.links.push((place, topic));
    }

    pub fn link_under_mouse(&self) -> Option<&(Area, Topic)> {
        self.links.iter().rev().find(|(place, _)| self.is_hovered(*place))
    }

    pub fn scene(&mut self, texture: &TextureResource) {
        self.strokes.push(Stroke::Scene(self.pixels(self.screen()), texture.clone()));
    }

    pub fn fill(&mut self, place: Area, colour: Color) {
        self.strokes.push(Stroke::Fill(self.pixels(place), recolour(self.colours, colour)));
    }

    /// A dark backing that clicks do not pass through, and that nothing floats over.
    pub fn panel(&mut self, place: Area) {
        self.fill(place, theme::PANEL);
        self.reserve(place);
    }

    /// As [`Self::panel`], with no backing.
    pub fn reserve(&mut self, place: Area) {
        self.space.take(place);
        self.hot(place, None);
    }

    pub fn frame(&mut self, place: Area, width: f32, colour: Color) {
        let (x, y, w, h) = (place.x(), place.y(), place.w(), place.h());
        let sides = [(x, y, w, width), (x, y + h - width, w, width), (x, y, width, h), (x + w - width, y, width, h)];
        sides.into_iter().for_each(|(x, y, w, h)| self.fill(area(x, y, w, h), colour));
    }

    /// A line through points, edged so that it shows on any ground.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Color) {
        let points: Vec<_> = points.iter().map(|point| point * self.scale).collect();
        self.strokes.push(Stroke::Line(points.clone(), (width + 2.0) * self.scale, theme::sheer(theme::INK, 110)));
        self.strokes.push(Stroke::Line(points, width * self.scale, recolour(self.colours, colour)));
    }

    /// Says that all that is drawn so far is of the field.
    pub fn mark_ground(&mut self) {
        self.ground = self.strokes.len();
    }

    /// As [`Self::line`], on the field and under all else.
    pub fn line_under(&mut self, points: &[Vec2], width: f32, colour: Color) {
        let before = self.strokes.len();
        self.line(points, width, colour);
        let added = self.strokes.len() - before;
        self.strokes[self.ground..].rotate_right(added);
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        if let Some(texture) = self.icons.texture(icon).or_else(|| self.icons.texture(Icon::Named("unknown"))) {
            let place = area(centre.x - size / 2.0, centre.y - size / 2.0, size, size);
            self.strokes.push(Stroke::Image(self.pixels(place), texture, recolour(self.colours, colour)));
        }
    }

    pub fn picture(&mut self, picture: &Picture, centre: Vec2, size: f32) {
        let (icon, colour) = picture.parts();
        self.icon(icon, centre, size, colour);
    }

    /// An arrowhead that points one way, of length 1.
    pub fn arrow(&mut self, centre: Vec2, way: Vec2, size: f32, colour: Color) {
        let (ahead, aside) = (way * size / 2.0, Vec2::new(way.y, -way.x) * size * 0.4);
        self.line(&[centre - ahead, centre + ahead], 2.0, colour);
        self.line(&[centre + aside, centre + ahead, centre - aside], 2.0, colour);
    }

    pub fn has_icon(&mut self, icon: Icon) -> bool {
        self.icons.texture(icon).is_some()
    }

    /// Has every icon sought again, since the mods have changed.
    pub fn forget_icons(&mut self) {
        self.icons.forget();
    }

    /// As [`Self::icon`], for one that lies straight over the battlefield.
    pub fn badge(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        self.icon(icon, centre + Vec2::new(0.5, 1.0), size + 3.0, theme::sheer(theme::INK, 220));
        self.icon(icon, centre, size, colour);
    }

    pub fn width_of(&mut self, text: &str, style: Style) -> f32 {
        self.exact_width(text, self.as_wished(style))
    }

    /// One line of text in the middle of a place's height, made to fit it.
    pub fn text(&mut self, text: &str, style: Style, place: Area) {
        let (mut shown, wished) = (one_line(text), self.as_wished(style));
        let mut style = wished.size(wished.size.min(place.h() * 0.85).max(style.size));
        let width = self.exact_width(&shown, style);
        if width > place.w() {
            style.size = (style.size * place.w() / width - 0.5).floor().max(SMALLEST_TEXT);
        }
        let width = self.exact_width(&shown, style);
        if width > place.w() + 1.0 {
            let kept = (shown.chars().count() as f32 * place.w() / width) as usize;
            shown = shown.chars().take(kept.saturating_sub(3)).chain(['…']).collect();
            self.cut_short.push(text.into());
        }
        let laid = self.typesetter.lay(&shown, style, self.scale, None);
        let spare = place.size - laid.1 / self.scale;
        self.put(laid, place.position + Vec2::new(spare.x * style.align, spare.y / 2.0));
    }

    /// As much of a line as fits its place at full size, for a text that can be read whole elsewhere.
    pub fn excerpt(&mut self, text: &str, style: Style, place: Area) {
        let mut shown = one_line(text);
        let mut kept = shown.chars().count();
        while kept > 0
            && let width = self.width_of(&shown, style)
            && width > place.w()
        {
            kept = ((kept as f32 * place.w() / width) as usize).min(kept - 1);
            shown = shown.chars().take(kept).chain(['…']).collect();
        }
        self.text(&shown, style, place);
    }

    /// The height of text wrapped to a width.
    pub fn height_of(&mut self, text: &str, style: Style, width: f32) -> f32 {
        self.typesetter.lay(text, self.as_wished(style), self.scale, Some(width)).1.y / self.scale
    }

    /// Text wrapped to a place's width, from its top, and cut short if it is too tall.
    pub fn paragraph(&mut self, text: &str, style: Style, place: Area) {
        let style = self.as_wished(style);
        let (mut laid, mut letters) =
            (self.typesetter.lay(text, style, self.scale, Some(place.w())), text.chars().count());
        while laid.1.y / self.scale > place.h() + 1.0 && letters > 0 {
            letters = (letters as f32 * (place.h() * self.scale / laid.1.y).min(0.9)) as usize;
            let shown: String = text.chars().take(letters).chain(['…']).collect();
            laid = self.typesetter.lay(&shown, style, self.scale, Some(place.w()));
            self.cut_short.push(text.into());
        }
        self.put(laid, place.position);
    }

    /// Each text of this frame, and the pixel at its middle.
    #[cfg(test)]
    pub fn texts(&self) -> impl Iterator<Item = (String, Vec2)> {
        self.strokes.iter().filter_map(|stroke| match stroke {
            Stroke::Text(place, text) => Some((text.lock().text(), place.center())),
            _ => None,
        })
    }

    #[cfg(test)]
    pub fn shows_scene(&self) -> bool {
        self.strokes.iter().any(|stroke| matches!(stroke, Stroke::Scene(..)))
    }

    /// The pixel in the middle of what a click gives an intent on.
    #[cfg(test)]
    pub fn pixel_of(&self, intent: &Intent) -> Option<Vec2> {
        self.hot.iter().find(|(_, own)| own.as_ref() == Some(intent)).map(|(place, _)| self.pixels(*place).center())
    }

    /// The texts of this frame that lie over one another. A line's box is a little taller than its letters.
    #[cfg(test)]
    pub fn overlapping(&self) -> Vec<[String; 2]> {
        let texts = self.strokes.iter().filter_map(|stroke| match stroke {
            Stroke::Text(place, text) => Some((place.deflate(self.scale, 3.0 * self.scale), text.lock().text())),
            _ => None,
        });
        let texts: Vec<_> = texts.filter(|(_, text)| !text.is_empty()).collect();
        let pairs = texts.iter().enumerate().flat_map(|(at, a)| texts[..at].iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.0.intersects(b.0)).map(|(a, b)| [a.1.clone(), b.1.clone()]).collect()
    }

    /// The texts of this frame that were cut short or run off the screen.
    #[cfg(test)]
    pub fn clipped(&self) -> Vec<String> {
        let screen = self.pixels(self.screen());
        let outside = self.strokes.iter().filter_map(|stroke| match stroke {
            Stroke::Text(place, text)
                if !screen.contains(place.position) || !screen.contains(place.right_bottom_corner()) =>
            {
                Some(text.lock().text())
            }
            _ => None,
        });
        outside.chain(self.cut_short.iter().cloned()).collect()
    }

    fn as_wished(&self, style: Style) -> Style {
        let size = (style.size * self.text_size).min(LARGEST_GROWN * self.text_size).max(style.size);
        style.size(size).colour(recolour(self.colours, style.colour))
    }

    fn exact_width(&mut self, text: &str, style: Style) -> f32 {
        self.typesetter.lay(&one_line(text), style, self.scale, None).1.x / self.scale
    }

    fn put(&mut self, (text, size): Laid, at: Vec2) {
        let position = (at * self.scale).map(f32::round);
        self.strokes.push(Stroke::Text(Rect { position, size }, text));
    }

    fn is_hovered(&self, place: Area) -> bool {
        self.mouse().is_some_and(|mouse| place.contains(mouse))
    }

    fn pixels(&self, place: Area) -> Area {
        let [first, last] = [place.position, place.right_bottom_corner()].map(|at| (at * self.scale).map(f32::round));
        Rect { position: first, size: last - first }
    }
}

fn one_line(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut line: String = letters.by_ref().take(LONGEST_LINE).collect();
    line.extend(letters.next().map(|_| '…'));
    line
}
