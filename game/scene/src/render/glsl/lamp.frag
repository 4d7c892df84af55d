in vec2 texCoord;
out vec4 colour;

void main() {
    vec2 away = texCoord * 2.0 - 1.0;
    float share = max(1.0 - dot(away, away), 0.0);
    colour = vec4(properties.paint.rgb * share * share * 0.4, 1.0);
}
