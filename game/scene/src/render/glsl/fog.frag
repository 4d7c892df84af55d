in vec2 screenCoord;
out vec4 colour;

// The fog of war goes by the depth of the finished picture, so it lies on anything, whatever its material.
void main() {
    vec3 point = S_UnProject(vec3(screenCoord, texture(fyrox_sceneDepth, screenCoord).r), properties.unproject);
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    float sight = dot(textureLod(sightMap, sightCoordOf(point, normal), 0.0), sightLayersOf(point, normal));
    // What is there is multiplied by the alpha, and a blue haze is added.
    colour = mix(vec4(0.035, 0.05, 0.085, 0.58), vec4(0.0, 0.0, 0.0, 1.0), smoothstep(0.25, 0.75, sight));
}
