out vec4 paint;

void main() {
    mat4 place = placement();
    vec3 point = (place * vec4(vertexPosition, 1.0)).xyz;
#ifdef UNHIDDEN
    // A little nearer than Fyrox drew it, since the two depths are not reckoned alike.
    point += normalize(fyrox_cameraData.position - point) * 0.03;
    paint = vec4(0.0);
#else
    paint = properties.paint;
#endif
    gl_Position = onScreen(point);
}
