//! The widget that fills the window and draws what a painter asked for.

use crate::space::Vec2;
use fyrox::{
    core::{
        color::Color, math::Rect, parking_lot::Mutex, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, Draw, DrawingContext},
        formatted_text::FormattedText,
        message::UiMessage,
        widget::{Widget, WidgetBuilder, WidgetMaterial},
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource, ShaderResourceExtension},
    },
    resource::texture::TextureResource,
};
use std::sync::Arc;

/// One thing to draw, in pixels.
#[derive(Clone, Debug)]
pub enum Stroke {
    Fill(Rect<f32>, Color),
    Line(Vec<Vec2>, f32, Color),
    Image(Rect<f32>, TextureResource, Color),
    /// The 3D scene, which the renderer leaves upside down.
    Scene(Rect<f32>, TextureResource),
    Text(Rect<f32>, Arc<Mutex<FormattedText>>),
}

#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[reflect(derived_type = "UiNode")]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c10")]
pub struct Board {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    strokes: Vec<Stroke>,
    #[visit(skip)]
    #[reflect(hidden)]
    picture: WidgetMaterial,
}

define_widget_deref!(Board);

impl Board {
    pub fn add_to(ui: &mut UserInterface) -> Handle<Self> {
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_clip_to_bounds(false);
        let widget = widget.with_width(1.0).with_height(1.0).with_material(material(FLAT)).build(&ui.build_ctx());
        ui.build_ctx().add(Self { widget, strokes: Vec::new(), picture: material(PICTURE) })
    }

    pub fn show(ui: &mut UserInterface, board: Handle<Self>, strokes: Vec<Stroke>) {
        if let Ok(board) = ui.try_get_mut(board) {
            board.strokes = strokes;
            board.invalidate_visual();
        }
    }
}

/// Fyrox's widget shader works out a gradient for every pixel, used or not, which is slow on a software renderer.
const FLAT: &str = "vec4 texel = texture(fyrox_widgetTexture, texCoord);
    fragColor = fyrox_widgetData.solidColor * color * (fyrox_widgetData.isFont ? vec4(1.0, 1.0, 1.0, texel.r) : texel);";
const PICTURE: &str = "fragColor = vec4(textureLod(fyrox_widgetTexture, texCoord, 0.0).rgb, 1.0);";

/// Fyrox's widget material, with another way to colour a pixel.
fn material(statements: &str) -> WidgetMaterial {
    let mut definition = ShaderResource::standard_widget().data_ref().definition.clone();
    for pass in definition.passes.iter_mut().filter(|pass| pass.name != "Clip") {
        pass.fragment_shader.0 =
            format!("in vec2 texCoord; in vec4 color; out vec4 fragColor; void main() {{ {statements} }}");
    }
    let shader = ShaderResource::new_embedded(Shader { definition, ..Default::default() });
    WidgetMaterial(MaterialResource::new_embedded(Material::from_shader(shader)))
}

impl Control for Board {
    fn draw(&self, canvas: &mut DrawingContext) {
        let clip = Rect::new(0.0, 0.0, 16384.0, 16384.0);
        for stroke in &self.strokes {
            let (colour, texture) = match stroke {
                Stroke::Fill(rect, colour) => {
                    canvas.push_rect_filled(rect, None);
                    (*colour, CommandTexture::None)
                }
                Stroke::Line(points, width, colour) => {
                    points.windows(2).for_each(|pair| canvas.push_line(pair[0], pair[1], *width));
                    (*colour, CommandTexture::None)
                }
                Stroke::Image(rect, texture, colour) => {
                    canvas.push_rect_filled(rect, None);
                    (*colour, CommandTexture::Texture(texture.clone()))
                }
                Stroke::Scene(rect, texture) => {
                    let flipped = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(|(u, v)| Vec2::new(u, v));
                    canvas.push_rect_filled(rect, Some(&flipped));
                    let texture = CommandTexture::Texture(texture.clone());
                    canvas.commit(clip, Brush::Solid(Color::WHITE), texture, &self.picture, None);
                    continue;
                }
                Stroke::Text(rect, text) => {
                    canvas.draw_text(clip, rect.position, &self.material, &text.lock());
                    continue;
                }
            };
            canvas.commit(clip, Brush::Solid(colour), texture, &self.material, None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
