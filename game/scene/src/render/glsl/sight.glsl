// A wall is seen from the tile that it faces.
vec2 sightCoordOf(vec3 point, vec3 normal) {
    return (point.xz + normal.xz * 0.7 - world.sightArea.xy) * world.sightArea.zw;
}

// Which of the map's layers counts: the ground, what is tall, or a floor.
vec4 sightLayersOf(vec3 point, vec3 normal) {
    vec4 upperFloor = point.y < 1.8 * STOREY ? vec4(0, 0, 1, 0) : vec4(0, 0, 0, 1);
    vec4 aloft = normal.y > 0.98 ? upperFloor : vec4(0, 1, 0, 0);
    return mix(vec4(1, 0, 0, 0), aloft, smoothstep(0.8 * STOREY, STOREY, point.y));
}
