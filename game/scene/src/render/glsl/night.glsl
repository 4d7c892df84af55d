// What a colour is multiplied by at night. The rim of the light is kept narrow, so that each tile is plainly one or the other.
vec3 nightTint(float light) {
    return mix(vec3(0.44, 0.48, 0.98), vec3(1.0, 0.90, 0.66), smoothstep(0.3, 0.7, light));
}
