in vec2 texCoord;
out vec4 colour;

void main() {
    colour = texture(diffuseTexture, texCoord) * properties.paint;
}
