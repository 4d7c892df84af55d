layout(location = 0) in vec3 vertexPosition;
out vec2 screenCoord;

void main() {
    screenCoord = vertexPosition.xy + 0.5;
    gl_Position = vec4(vertexPosition.xy * 2.0, 0.0, 1.0);
}
