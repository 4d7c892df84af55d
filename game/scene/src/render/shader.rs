//! Puts the GLSL files together as Fyrox shaders. Each has one pass.

use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    material::shader::{ShaderResource, ShaderResourceExtension},
};

pub const PASS: &str = "Forward";

const PLACE: &str = include_str!("glsl/place.glsl");
const SIGHT: &str = include_str!("glsl/sight.glsl");
const NIGHT: &str = include_str!("glsl/night.glsl");
const PAINT: &str = include_str!("glsl/paint.frag");
const OUTLINE: &str = include_str!("glsl/outline.vert");
const FLAT: &str = include_str!("glsl/flat.vert");
const MARK: &str = include_str!("glsl/mark.vert");

const OVER: Option<[&str; 2]> = Some(["SrcAlpha", "OneMinusSrcAlpha"]);

/// One of the shaders that the game draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A surface in `plain`. Mipmaps, cut-out alpha and emission slow a software renderer, so only a `detailed` one has them.
    Solid {
        detailed: bool,
        two_sided: bool,
    },
    Terrain,
    Decal,
    /// The ground under a lamp.
    LampTint,
    /// Marks the pixels where a figure shows, so that it is not outlined where it hides itself.
    Unhidden,
    Outline,
    Ghost,
    FigureShadow,
    Marks,
    Fog,
    /// The tint of night, over `lit`.
    Night,
}

struct Recipe {
    vertex: String,
    fragment: String,
    textures: &'static [&'static str],
    blend: Option<[&'static str; 2]>,
    depth_test: &'static str,
    writes_depth: bool,
    culls: bool,
    /// A pass that is given a stencil bit paints each pixel once, however many triangles overlap there.
    stencil_bit: u32,
}

impl Recipe {
    fn sheer(vertex: &str, fragment: &str) -> Self {
        let (vertex, fragment) = (vertex.into(), fragment.into());
        let (textures, depth_test) = (&[], "Less");
        Self { vertex, fragment, textures, blend: OVER, depth_test, writes_depth: false, culls: false, stencil_bit: 0 }
    }

    fn figure(vertex: &str, depth_test: &'static str, stencil_bit: u32) -> Self {
        Self { depth_test, stencil_bit, culls: true, ..Self::sheer(&format!("{PLACE}{vertex}"), PAINT) }
    }

    fn solid(defines: &str) -> Self {
        let vertex = format!("{defines}{PLACE}{SIGHT}{}", include_str!("glsl/solid.vert"));
        let mut recipe = Self::sheer(&vertex, &format!("{defines}{NIGHT}{}", include_str!("glsl/solid.frag")));
        (recipe.blend, recipe.writes_depth, recipe.culls) = (None, true, true);
        Self { textures: &["diffuseTexture", "shadowMap", "sightMap", "lightMap"], ..recipe }
    }
}

pub fn of(kind: Kind) -> Result<ShaderResource, String> {
    let recipe = match kind {
        Kind::Solid { detailed: false, two_sided } => Recipe { culls: !two_sided, ..Recipe::solid("") },
        Kind::Solid { two_sided, .. } => Recipe {
            textures: &["diffuseTexture", "shadowMap", "sightMap", "lightMap", "emissionTexture"],
            culls: !two_sided,
            ..Recipe::solid("#define DETAILED\n")
        },
        Kind::Terrain => Recipe {
            textures: &[
                "diffuseTexture",
                "shadowMap",
                "sightMap",
                "lightMap",
                "maskTexture",
                "heightMapTexture",
                "holeMaskTexture",
            ],
            blend: OVER,
            depth_test: "LessOrEqual",
            ..Recipe::solid("#define TERRAIN\n")
        },
        Kind::Decal => Recipe { textures: &["diffuseTexture"], ..Recipe::sheer(FLAT, include_str!("glsl/decal.frag")) },
        Kind::LampTint => {
            Recipe { blend: Some(["DstColor", "One"]), ..Recipe::sheer(FLAT, include_str!("glsl/lamp.frag")) }
        }
        Kind::Unhidden => Recipe::figure(&format!("#define UNHIDDEN\n{OUTLINE}"), "Less", 1),
        Kind::Outline => Recipe::figure(OUTLINE, "Greater", 1),
        Kind::Ghost => Recipe::figure(OUTLINE, "Always", 1),
        Kind::FigureShadow => Recipe::figure(include_str!("glsl/shadow.vert"), "Less", 2),
        Kind::Marks => Recipe::sheer(MARK, PAINT),
        Kind::Fog => Recipe {
            textures: &["sightMap", "fyrox_sceneDepth"],
            blend: Some(["One", "SrcAlpha"]),
            depth_test: "Always",
            ..Recipe::sheer(include_str!("glsl/fog.vert"), &format!("{SIGHT}{}", include_str!("glsl/fog.frag")))
        },
        Kind::Night => Recipe {
            textures: &["lightMap", "fyrox_sceneDepth"],
            blend: Some(["DstColor", "Zero"]),
            depth_test: "Always",
            ..Recipe::sheer(
                include_str!("glsl/fog.vert"),
                &format!("{SIGHT}{NIGHT}{}", include_str!("glsl/night.frag")),
            )
        },
    };
    build(&format!("{kind:?}"), recipe)
}

pub fn editor_marks() -> Result<ShaderResource, String> {
    // Fyrox's frame is in linear light.
    build("EditorMarks", Recipe::sheer(MARK, &PAINT.replace("= paint", "= S_SRGBToLinear(paint)")))
}

/// What the shaders read. `properties` are named as in Fyrox's standard materials, whose values they take.
fn resources(textures: &[&str]) -> String {
    let textures = textures.iter().zip(0..).map(|(name, binding)| {
        format!(r#"(name: "{name}", kind: Texture(kind: Sampler2D, fallback: White), binding: {binding}),"#)
    });
    let vectors = |names: &[&str]| {
        String::from_iter(
            names.iter().map(|name| format!(r#"(name: "{name}", kind: Vector4(value: (0.0, 0.0, 0.0, 0.0))),"#)),
        )
    };
    let properties = vectors(&["nodeUvOffsets", "paint"])
        + r#"(name: "unproject", kind: Matrix4()),
            (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
            (name: "emissionStrength", kind: Vector3(value: (2.0, 2.0, 2.0))),
            (name: "glow", kind: Float(value: 0.0)),
            (name: "texCoordScale", kind: Vector2(value: (1.0, 1.0))),"#;
    let groups = [
        ("properties", properties),
        ("world", vectors(&["sun", "sunlight", "sky", "bounce", "shadowArea", "sightArea", "night"])),
        ("fyrox_instanceData", String::new()),
        ("fyrox_boneMatrices", String::new()),
        ("fyrox_cameraData", String::new()),
    ];
    let groups = groups.iter().zip(0..).map(|((name, members), binding)| {
        format!(r#"(name: "{name}", kind: PropertyGroup([{members}]), binding: {binding}),"#)
    });
    textures.chain(groups).collect()
}

fn build(name: &str, recipe: Recipe) -> Result<ShaderResource, String> {
    let Recipe { vertex, fragment, depth_test, writes_depth, stencil_bit, .. } = recipe;
    let constants = format!("const float STOREY = {:?};\n", bocage_rules::Tile::FLOOR_METRES);
    let cull_face = if recipe.culls { "Some(Back)" } else { "None" };
    // Alpha only adds up, since the picture must end opaque, and particles leave it sheer.
    let blend = recipe.blend.map_or("None".into(), |[new, old]| {
        format!(
            "Some((func: (sfactor: {new}, dfactor: {old}, alpha_sfactor: One, alpha_dfactor: One),
                equation: (rgb: Add, alpha: Add)))"
        )
    });
    let (stencil_test, written) = match stencil_bit {
        0 => ("None".into(), "zpass: Keep, write_mask: 255".into()),
        bit => (
            format!("Some((func: NotEqual, ref_value: {bit}, mask: {bit}))"),
            format!("zpass: Replace, write_mask: {bit}"),
        ),
    };
    let source = format!(
        r##"(name: "Bocage {name}", resources: [{}],
            disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
            passes: [(name: "{PASS}", vertex_shader: r#"{constants}{vertex}"#, fragment_shader: r#"{constants}{fragment}"#,
                draw_parameters: (cull_face: {cull_face}, depth_write: {writes_depth}, blend: {blend},
                    depth_test: Some({depth_test}), stencil_test: {stencil_test}, scissor_box: None,
                    stencil_op: (fail: Keep, zfail: Keep, {written}),
                    color_write: (red: true, green: true, blue: true, alpha: true)))])"##,
        resources(recipe.textures)
    );
    ShaderResource::from_str(Uuid::new_v4(), &source, ResourceKind::Embedded).map_err(|error| error.to_string())
}
