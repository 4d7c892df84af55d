out vec4 paint;

void main() {
    vec3 point = (placement() * vec4(vertexPosition, 1.0)).xyz;
    float underfoot = floor(point.y / STOREY + 0.03) * STOREY;
    vec2 ground = downSun(point - vec3(0.0, underfoot, 0.0));
    paint = vec4(0.03, 0.06, 0.12, 0.34);
    gl_Position = onScreen(vec3(ground.x, underfoot + 0.04, ground.y));
}
