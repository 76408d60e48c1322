// Put before every shader, which is compiled once with VERTEX and once with FRAGMENT defined, and with
// the features of its variant. Colours are sRGB and light is linear; gamma is taken to be 2, so
// lighting costs one square root.
//
// frame.toSun.w       1 under the stock floodlights
// frame.zenith.w      1 at night
// frame.mapRect       the ground map's corner (x, z), and one over its size
// frame.mapShear      how far a shadow falls for each metre of height (x, z); the ground's height
// item.brightening.w  how much of a lamp the item is
// item.emission.w     1 if its roughness and metal are packed as in glTF
// item.finish         its tiling (u, v), roughness and metal
// item.square         a terrain's part of its maps
// item.own            a person's middle, and the number of their own shadow map; x is 1 for an upper layer
// court.*.w           inside: stripes; outside: x of the net's supports; worn: wear; lines: marks
// lamps.all           for each: place and reach; backward axis and the cosine at which its cone ends;
//                     light and the cosine at which it starts to fade; its row of shadows, and 1 if baked

// Heights in the ground map are shares of this many metres.
const float TALLEST = 16.0;

#ifdef VERTEX
#define VARYING out
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec3 vertexNormal;
layout(location = 4) in vec4 boneWeights;
layout(location = 5) in vec4 boneIndices;

mat4 placement() {
#ifdef SKINNED
    ivec4 bone = ivec4(boneIndices);
    return bones.all[bone.x] * boneWeights.x + bones.all[bone.y] * boneWeights.y
        + bones.all[bone.z] * boneWeights.z + bones.all[bone.w] * boneWeights.w;
#else
    return item.world;
#endif
}

vec3 placed(vec3 point) {
    return (placement() * vec4(point, 1.0)).xyz;
}

#ifdef TERRAIN
vec2 ownUv() {
    return item.square.xy + vertexUv * item.square.zw;
}

// The engine's height map has a border of one texel.
float heightAt(vec2 texels) {
    vec2 size = vec2(textureSize(heights, 0));
    return textureLod(heights, (ownUv() * (size - 3.0) + 1.5 + texels) / size, 0.0).r;
}

vec3 ownPlace() {
    return placed(vec3(vertexPosition.x, heightAt(vec2(0.0)), vertexPosition.z));
}

vec3 ownNormal() {
    vec2 run = 2.0 / (item.square.zw * (vec2(textureSize(heights, 0)) - 3.0));
    vec3 across = mat3(item.world) * vec3(run.x, heightAt(vec2(1.0, 0.0)) - heightAt(vec2(-1.0, 0.0)), 0.0);
    vec3 along = mat3(item.world) * vec3(0.0, heightAt(vec2(0.0, 1.0)) - heightAt(vec2(0.0, -1.0)), run.y);
    return normalize(cross(along, across));
}
#else
vec2 ownUv() {
    return vertexUv;
}

vec3 ownPlace() {
    return placed(vertexPosition);
}

vec3 ownNormal() {
    return normalize(mat3(placement()) * vertexNormal);
}
#endif

// For what lies on the ground: wins the depth test against it at any distance.
vec4 projectedOnGround(vec3 point) {
    return frame.viewProjection * vec4(point + (frame.eye.xyz - point) * 0.002, 1.0);
}

vec4 projected(vec3 point) {
#ifdef DECAL
    point += (frame.eye.xyz - point) * 0.001;
#endif
    return frame.viewProjection * vec4(point, 1.0);
}
#else
#define VARYING in
out vec4 pixel;

bool isCutAway(vec2 uv) {
#if !defined(CUT_OUT)
    return false;
#elif defined(TERRAIN)
    return textureLod(holes, uv, 0.0).r < 0.5;
#else
    return textureLod(picture, uv * item.finish.xy, 0.0).a * item.colour.a < 0.5;
#endif
}

#if defined(DECAL) || defined(COAT)
// ray.space leads into the decal's box, and ray.weight is its colour.
vec4 decalAt(vec3 point) {
    vec3 inBox = (ray.space * vec4(point, 1.0)).xyz;
    vec4 paint = texture(decalPicture, inBox.xz + 0.5) * ray.weight;
    return vec4(paint.rgb, all(lessThan(abs(inBox), vec3(0.499))) ? paint.a : 0.0);
}
#endif
#endif

// Where a point's shadow falls in the ground map.
vec2 mapUv(vec3 point) {
    vec2 ground = point.xz + frame.mapShear.xy * (point.y - frame.mapShear.z);
    return (ground - frame.mapRect.xy) * frame.mapRect.zw;
}

float haze(float depth) {
    return clamp((depth - 42.0) * 0.0052, 0.0, 0.7);
}
