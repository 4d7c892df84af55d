//! Puts the GLSL files together as Fyrox shaders.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    material::shader::{ShaderResource, ShaderResourceExtension},
};
use std::sync::OnceLock;

/// Opaque, lit surfaces.
pub const SOLID: &str = "Solid";
/// The parts of a soldier that something hides.
pub const OUTLINE: &str = "Outline";
/// What lies on the ground and lets it show through.
pub const VEIL: &str = "Veil";

const PLACE: &str = include_str!("glsl/place.glsl");
const PAINT: &str = include_str!("glsl/paint.frag");

const OPAQUE: &str = "cull_face: Some(Back), depth_write: true, blend: None";
const SHEER: &str = "cull_face: None, depth_write: false, blend: Some((
    func: (sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
    equation: (rgb: Add, alpha: Add)))";

/// A shader that every scene shares, so that a load compiles none again.
type Shared = OnceLock<Result<ShaderResource, String>>;

pub fn solid() -> Result<ShaderResource, String> {
    static SHADER: Shared = Shared::new();
    let passes = [
        pass(SOLID, OPAQUE, "Less", 0, &placed(include_str!("glsl/solid.vert")), include_str!("glsl/solid.frag")),
        outline("Greater"),
        pass(VEIL, SHEER, "Less", 2, &placed(include_str!("glsl/shadow.vert")), PAINT),
    ];
    SHADER.get_or_init(|| model_shader(&passes.concat())).clone()
}

/// Draws a model's outline and nothing else, whether or not something hides it.
pub fn ghost() -> Result<ShaderResource, String> {
    static SHADER: Shared = Shared::new();
    SHADER.get_or_init(|| model_shader(&outline("Always"))).clone()
}

fn outline(depth_test: &str) -> String {
    pass(OUTLINE, SHEER, depth_test, 1, &placed(include_str!("glsl/outline.vert")), PAINT)
}

fn placed(vertex: &str) -> String {
    format!("const float STOREY = {:?};\n{PLACE}\n{vertex}", bocage_rules::Tile::FLOOR_METRES)
}

fn model_shader(passes: &str) -> Result<ShaderResource, String> {
    let textures = ["diffuseTexture", "shadowMap", "sightMap"].into_iter().zip(0..).map(|(name, binding)| {
        format!(r#"(name: "{name}", kind: Texture(kind: Sampler2D, fallback: White), binding: {binding}),"#)
    });
    let properties = ["tint", "outline", "sun", "sunlight", "sky", "bounce", "shadowArea", "sightArea"]
        .map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),"#));
    let groups = [
        group("properties", &properties.concat(), 0),
        group("fyrox_instanceData", "", 1),
        group("fyrox_boneMatrices", "", 2),
        group("fyrox_cameraData", "", 3),
    ];
    shader(&textures.chain(groups).collect::<String>(), passes)
}

pub fn marks() -> Result<ShaderResource, String> {
    static SHADER: Shared = Shared::new();
    let veil = pass(VEIL, SHEER, "Less", 0, include_str!("glsl/mark.vert"), PAINT);
    SHADER.get_or_init(|| shader(&group("fyrox_cameraData", "", 0), &veil)).clone()
}

pub fn editor_marks() -> Result<ShaderResource, String> {
    // Fyrox's frame is in linear light.
    let paint = PAINT.replace("= paint", "= S_SRGBToLinear(paint)");
    shader(
        &group("fyrox_cameraData", "", 0),
        &pass("Forward", SHEER, "Less", 0, include_str!("glsl/mark.vert"), &paint),
    )
}

fn group(name: &str, properties: &str, binding: u32) -> String {
    format!(r#"(name: "{name}", kind: PropertyGroup([{properties}]), binding: {binding}),"#)
}

/// A pass that is given a stencil bit paints each pixel once, however many triangles overlap there.
fn pass(name: &str, surface: &str, depth_test: &str, stencil_bit: u32, vertex: &str, fragment: &str) -> String {
    let stencil_test = match stencil_bit {
        0 => "None".into(),
        bit => format!("Some((func: NotEqual, ref_value: {bit}, mask: {bit}))"),
    };
    let written = if stencil_bit == 0 {
        "zpass: Keep, write_mask: 255".into()
    } else {
        format!("zpass: Replace, write_mask: {stencil_bit}")
    };
    format!(
        r##"(name: "{name}", vertex_shader: r#"{vertex}"#, fragment_shader: r#"{fragment}"#, draw_parameters: (
            {surface}, depth_test: Some({depth_test}), stencil_test: {stencil_test}, scissor_box: None,
            stencil_op: (fail: Keep, zfail: Keep, {written}),
            color_write: (red: true, green: true, blue: true, alpha: true))),"##
    )
}

fn shader(resources: &str, passes: &str) -> Result<ShaderResource, String> {
    let source = format!(
        r#"(name: "Bocage", resources: [{resources}], passes: [{passes}],
            disabled_passes: ["GBuffer", "Forward", "{SOLID}", "{OUTLINE}", "{VEIL}"])"#
    );
    ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded).map_err(|error| error.to_string())
}
