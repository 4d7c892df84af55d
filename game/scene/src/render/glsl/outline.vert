out vec4 paint;

void main() {
    paint = properties.outline;
    gl_Position = onScreen((placement() * vec4(vertexPosition, 1.0)).xyz);
}
