layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexTexCoord;
layout(location = 2) in vec3 vertexNormal;
layout(location = 4) in vec4 boneWeights;
layout(location = 5) in vec4 boneIndices;

// From this vertex's model to the world.
mat4 placement() {
    if (!fyrox_instanceData.useSkeletalAnimation) {
        return fyrox_instanceData.worldMatrix;
    }
    mat4 blended = mat4(0.0);
    for (int i = 0; i < 4 && boneWeights[i] > 0.0; ++i) {
        blended += fyrox_boneMatrices.matrices[int(boneIndices[i])] * boneWeights[i];
    }
    return blended;
}

// Where the sun's ray through a point meets the ground.
vec2 downSun(vec3 point) {
    return point.xz - properties.sun.xz * point.y / properties.sun.y;
}

vec4 onScreen(vec3 point) {
    return fyrox_cameraData.viewProjectionMatrix * vec4(point, 1.0);
}
