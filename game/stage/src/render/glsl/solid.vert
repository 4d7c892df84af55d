out vec2 texCoord;
out vec3 skyLight;
out float sunLight;
out vec3 shadowCoord;
out vec2 sightCoord;

void main() {
    mat4 world = placement();
    vec3 point = (world * vec4(vertexPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(world) * vertexNormal);
    // Lifted off the surface, which would otherwise shadow itself.
    vec3 probe = point + normal * 0.22;

    texCoord = vertexTexCoord;
    skyLight = mix(vec3(0.50, 0.47, 0.43), vec3(0.60, 0.66, 0.76), normal.y * 0.5 + 0.5);
    sunLight = max(dot(normal, properties.sun.xyz), 0.0);
    shadowCoord = vec3((downSun(probe) - properties.shadowArea.xy) * properties.shadowArea.zw, probe.y);
    sightCoord = (point.xz - properties.sightArea.xy) * properties.sightArea.zw;
    gl_Position = onScreen(point);
}
