layout(location = 0) in vec3 vertexPosition;
out vec2 texCoord;

// Fyrox's quad stands upright, and is laid down here.
void main() {
    texCoord = vertexPosition.xy + 0.5;
    gl_Position = fyrox_instanceData.worldViewProjection * vec4(vertexPosition.x, 0.0, vertexPosition.y, 1.0);
}
