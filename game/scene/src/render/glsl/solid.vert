out vec2 texCoord;
out vec3 skyLight;
out vec3 sunLight;
out vec3 shadowCoord;
out vec2 sightCoord;
out vec4 sightLayers;

void main() {
    mat4 world = placement();
    vec3 point = (world * vec4(vertexPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(world) * vertexNormal);
    // Lifted off the surface, which would otherwise shadow itself.
    vec3 probe = point + normal * 0.22;

    texCoord = vertexTexCoord;
    skyLight = mix(properties.bounce.rgb, properties.sky.rgb, normal.y * 0.5 + 0.5);
    sunLight = properties.sunlight.rgb * max(dot(normal, properties.sun.xyz), 0.0);
    shadowCoord = vec3((downSun(probe) - properties.shadowArea.xy) * properties.shadowArea.zw, probe.y);
    // A wall is seen from the tile that it faces, and a roof or a treetop from any tile nearby.
    vec2 faced = point.xz + normal.xz * 0.7;
    sightCoord = (faced - properties.sightArea.xy) * properties.sightArea.zw;
    vec4 upperFloor = point.y < 1.8 * STOREY ? vec4(0, 0, 1, 0) : vec4(0, 0, 0, 1);
    vec4 aloft = normal.y > 0.98 ? upperFloor : vec4(0, 1, 0, 0);
    sightLayers = mix(vec4(1, 0, 0, 0), aloft, smoothstep(0.8 * STOREY, STOREY, point.y));
    gl_Position = onScreen(point);
}
