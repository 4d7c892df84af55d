in vec2 texCoord;
in vec3 skyLight;
in vec3 sunLight;
in vec3 shadowCoord;
in vec2 sightCoord;
in vec4 sightLayers;
#ifdef TERRAIN
in vec2 maskCoord;
#endif
out vec4 colour;

void main() {
#if defined(DETAILED) || defined(TERRAIN)
    vec4 albedo = texture(diffuseTexture, texCoord) * properties.diffuseColor;
#else
    vec4 albedo = textureLod(diffuseTexture, texCoord, 0.0) * properties.diffuseColor;
#endif
    // Red is the height of what blocks the sun here; green softens the shadow's rim.
    vec2 blocker = textureLod(shadowMap, shadowCoord.xy, 0.0).rg;
    float shade = blocker.g * clamp((blocker.r * world.sun.w - shadowCoord.z) * 5.0 + 1.0, 0.0, 1.0);
    vec3 light = skyLight + sunLight * (1.0 - shade);
    if (world.night.x > 0.5) {
        light *= nightTint(dot(textureLod(lightMap, sightCoord, 0.0), sightLayers));
    }
#ifdef DETAILED
    if (albedo.a < 0.5) {
        discard;
    }
    light += properties.emissionStrength * texture(emissionTexture, texCoord).rgb;
#endif
    vec3 lit = albedo.rgb * light;

    float seen = smoothstep(0.25, 0.75, dot(textureLod(sightMap, sightCoord, 0.0), sightLayers));
    vec3 dimmed = mix(lit, vec3(dot(lit, vec3(0.3, 0.55, 0.15))), 0.35) * vec3(0.66, 0.70, 0.80);
    colour = vec4(mix(mix(dimmed, lit, seen), albedo.rgb, properties.glow), 1.0);
#ifdef TERRAIN
    if (texture(holeMaskTexture, maskCoord).r < 0.5) {
        discard;
    }
    colour.a = texture(maskTexture, maskCoord).r;
#endif
}
