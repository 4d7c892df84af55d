layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec4 vertexColour;
out vec4 paint;

void main() {
    paint = vertexColour;
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(vertexPosition, 1.0);
}
