out vec2 texCoord;
out vec3 skyLight;
out vec3 sunLight;
out vec3 shadowCoord;
out vec2 sightCoord;
out vec4 sightLayers;

#ifdef TERRAIN
out vec2 maskCoord;

// The height map has a margin of one pixel.
float heightAt(vec2 uv, vec2 pixelsAway) {
    vec2 size = vec2(textureSize(heightMapTexture, 0));
    return textureLod(heightMapTexture, (uv * (size - 3.0) + 1.5 + pixelsAway) / size, 0.0).r;
}
#endif

void main() {
    mat4 place = placement();
#ifdef TERRAIN
    vec2 uv = vertexTexCoord * properties.nodeUvOffsets.zw + properties.nodeUvOffsets.xy;
    vec2 pixel = 1.0 / (properties.nodeUvOffsets.zw * (vec2(textureSize(heightMapTexture, 0)) - 3.0));
    vec3 alongX = vec3(2.0 * pixel.x, heightAt(uv, vec2(1, 0)) - heightAt(uv, vec2(-1, 0)), 0.0);
    vec3 alongZ = vec3(0.0, heightAt(uv, vec2(0, 1)) - heightAt(uv, vec2(0, -1)), 2.0 * pixel.y);
    vec3 point = (place * vec4(vertexPosition.x, heightAt(uv, vec2(0)), vertexPosition.z, 1.0)).xyz;
    vec3 normal = normalize(cross(mat3(place) * alongZ, mat3(place) * alongX));
    maskCoord = uv;
#else
    vec2 uv = vertexTexCoord;
    vec3 point = (place * vec4(vertexPosition, 1.0)).xyz;
    vec3 normal = normalize(mat3(place) * vertexNormal);
#endif
    // Lifted off the surface, which would otherwise shadow itself.
    vec3 probe = point + normal * 0.22;

    texCoord = uv * properties.texCoordScale;
    skyLight = mix(world.bounce.rgb, world.sky.rgb, normal.y * 0.5 + 0.5);
    sunLight = world.sunlight.rgb * max(dot(normal, world.sun.xyz), 0.0);
    shadowCoord = vec3((downSun(probe) - world.shadowArea.xy) * world.shadowArea.zw, max(probe.y, 0.22));
    sightCoord = sightCoordOf(point, normal);
    sightLayers = sightLayersOf(point, normal);
    gl_Position = onScreen(point);
}
