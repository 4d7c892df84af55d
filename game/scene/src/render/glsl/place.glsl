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
    // Weights come in any order, so a zero does not end them.
    mat4 blended = fyrox_boneMatrices.matrices[int(boneIndices.x)] * boneWeights.x;
    for (int i = 1; i < 4 && boneWeights.x < 1.0; ++i) {
        blended += fyrox_boneMatrices.matrices[int(boneIndices[i])] * boneWeights[i];
    }
    return blended;
}

// Where the sun's ray through a point meets the ground.
vec2 downSun(vec3 point) {
    return point.xz - world.sun.xz * point.y / world.sun.y;
}

vec4 onScreen(vec3 point) {
    return fyrox_cameraData.viewProjectionMatrix * vec4(point, 1.0);
}
