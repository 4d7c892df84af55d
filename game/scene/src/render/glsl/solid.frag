in vec2 texCoord;
in vec3 skyLight;
in vec3 sunLight;
in vec3 shadowCoord;
in vec2 sightCoord;
in vec4 sightLayers;
out vec4 colour;

void main() {
    vec3 albedo = textureLod(diffuseTexture, texCoord, 0.0).rgb * properties.tint.rgb;
    // Red is the height of what blocks the sun here; green softens the shadow's rim.
    vec2 blocker = textureLod(shadowMap, shadowCoord.xy, 0.0).rg;
    float shade = blocker.g * clamp((blocker.r * properties.sun.w - shadowCoord.z) * 5.0 + 1.0, 0.0, 1.0);
    vec3 lit = albedo * (skyLight + sunLight * (1.0 - shade));

    float seen = smoothstep(0.25, 0.75, dot(textureLod(sightMap, sightCoord, 0.0), sightLayers));
    vec3 dimmed = mix(lit, vec3(dot(lit, vec3(0.3, 0.55, 0.15))), 0.35) * vec3(0.66, 0.70, 0.80);
    colour = vec4(mix(mix(dimmed, lit, seen), albedo, properties.tint.a), 1.0);
}
