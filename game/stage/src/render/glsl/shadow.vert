out vec4 paint;

void main() {
    vec2 ground = downSun((placement() * vec4(vertexPosition, 1.0)).xyz);
    paint = vec4(0.03, 0.06, 0.12, 0.34);
    gl_Position = onScreen(vec3(ground.x, 0.02, ground.y));
}
