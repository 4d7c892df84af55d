in vec2 screenCoord;
out vec4 colour;

void main() {
    vec3 point = S_UnProject(vec3(screenCoord, texture(fyrox_sceneDepth, screenCoord).r), properties.unproject);
    vec3 normal = normalize(cross(dFdx(point), dFdy(point)));
    colour = vec4(nightTint(dot(textureLod(lightMap, sightCoordOf(point, normal), 0.0), sightLayersOf(point, normal))), 1.0);
}
