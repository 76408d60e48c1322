// Light and shadow. It follows common.glsl in every shader.

// The light map holds the root of the light, over this.
const float BRIGHTEST = 1.5;

// The share of a light that a slope catches; it wraps a little past the edge.
float facing(vec3 normal, vec3 toLight) {
    return clamp(dot(normal, toLight) * 0.82 + 0.18, 0.0, 1.0);
}

vec3 directLight(vec4 map) {
    return frame.sun.rgb * mix(1.0, map.b, frame.toSun.w);
}

vec3 skyOnGround(vec4 map) {
    return frame.skyLight.rgb * (1.0 - 0.62 * map.g);
}

vec3 sunOnGround(vec4 map) {
    return directLight(map) * (facing(vec3(0.0, 1.0, 0.0), frame.toSun.xyz) * (1.0 - map.r) * (1.0 - 0.3 * map.g));
}

float most(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

// Too much light levels off, and keeps its colour.
vec3 exposed(vec3 light) {
    float level = most(light) + 1e-5;
    float over = max(level - 1.6, 0.0);
    return light * ((level - over + over / (1.0 + 1.6 * over)) / level);
}

// Paint under the root of a light. A strongly coloured light shows on any paint, as on a stage.
vec3 painted(vec3 paint, vec3 root) {
#ifdef TINTED
    vec3 excess = max(root - 1.45 * min(root.r, min(root.g, root.b)), 0.0);
    vec3 filtered = mix(vec3(1.0), root / (most(root) + 1e-4), min(3.0 * most(excess) / (most(root) + 1e-4), 0.75));
    return paint * root * filtered + excess * (most(paint) - paint) * 1.8;
#else
    return paint * root;
#endif
}

// How much of a point a depth map lets the light reach, blended between its four nearest texels.
float reached(sampler2D depths, vec2 texel, float depth) {
    ivec2 low = ivec2(texel - 0.5);
    vec2 share = fract(texel - 0.5);
    vec4 lit = step(vec4(depth), vec4(
        texelFetch(depths, low, 0).r, texelFetch(depths, low + ivec2(1, 0), 0).r,
        texelFetch(depths, low + ivec2(0, 1), 0).r, texelFetch(depths, low + 1, 0).r));
    return mix(mix(lit.x, lit.y, share.x), mix(lit.z, lit.w, share.x), share.y);
}

#ifdef PER_PIXEL
float sunReaches(vec3 point, vec3 normal) {
    vec2 size = vec2(textureSize(sunShadows, 0));
    float texel = 1.0 / (frame.mapRect.z * size.x);
    vec3 off = point + normal * (0.03 + 1.8 * texel);
    vec2 at = mapUv(off) * size;
    bool isInMap = all(greaterThan(at, vec2(1.0))) && all(lessThan(at, size - 1.0));
    return isInMap ? reached(sunShadows, at, min((63.97 - off.y + frame.mapShear.z) / 80.0, 1.0)) : 1.0;
}

// Whether a person is in their own shadow.
float ownLightReaches(vec3 point, vec3 normal) {
#ifdef SKINNED
    float side = float(textureSize(ownShadows, 0).x) / 4.0;
    vec3 across = normalize(cross(frame.toSun.xyz, vec3(0.6, 0.0, 0.8)));
    vec3 off = (point + normal * (0.004 + 5.0 / side) - item.own.xyz) / 1.5;
    vec3 at = vec3(dot(off, across), dot(off, cross(frame.toSun.xyz, across)), -0.5 * dot(off, frame.toSun.xyz)) * 0.5 + 0.5;
    float number = item.own.w - 1.0;
    vec2 texel = (vec2(mod(number, 4.0), floor(number / 4.0)) + clamp(at.xy, 0.01, 0.99)) * side;
    return number < 0.0 ? 1.0 : reached(ownShadows, texel, at.z - 0.003);
#else
    return 1.0;
#endif
}

// How a surface mirrors a light, where `gloss` is one less its roughness.
float sheen(vec3 normal, vec3 toEye, vec3 toLight, float gloss) {
    float rough = max(1.0 - gloss, 0.2);
    float sharpness = 2.0 / (rough * rough * rough * rough) - 1.0;
    float lobe = pow(max(dot(normal, normalize(toEye + toLight)), 1e-4), sharpness);
    return lobe * (sharpness + 8.0) / 8.0 * max(dot(normal, toLight), 0.0) * min(3.0 * gloss, 1.0);
}
#endif

#ifdef LAMPS
// A lamp's light at a point, fading as the engine's lights do.
vec3 lampAt(int lamp, vec3 point, out vec3 toLamp) {
    vec4 place = lamps.all[4 * lamp], back = lamps.all[4 * lamp + 1], light = lamps.all[4 * lamp + 2];
    vec3 away = place.xyz - point;
    toLamp = normalize(away);
    float fade = max(1.0 - dot(away, away) / (place.w * place.w), 0.0);
    return light.rgb * (fade * smoothstep(back.w, light.w, dot(toLamp, back.xyz)));
}

float lampReaches(int lamp, vec3 point, vec3 normal) {
    vec4 place = lamps.all[4 * lamp];
    float row = lamps.all[4 * lamp + 3].x;
    float side = float(textureSize(lampShadows, 0).x) / 6.0;
    float texel = 2.0 * distance(point, place.xyz) / side;
    vec3 away = point + normal * 1.6 * texel - place.xyz;
    vec3 size = abs(away);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    vec3 turned = axis == 0.0 ? away.yzx : axis == 1.0 ? away.zxy : away;
    vec2 within = clamp((turned.xy / abs(turned.z) * 0.5 + 0.5) * side, 0.5, side - 0.51);
    vec2 at = vec2(2.0 * axis + float(turned.z < 0.0), max(row, 0.0)) * side + within;
    float depth = min((length(away) - 0.6 * texel) / place.w, 1.0);
#if defined(VERTEX)
    float lit = step(depth, texelFetch(lampShadows, ivec2(at), 0).r);
#else
    float lit = reached(lampShadows, at, depth);
#endif
    return row < 0.0 ? 1.0 : lit;
}

// All the lamps on a slope. `fill` is a share that it gets whichever way it faces.
vec3 lamplight(vec3 point, vec3 normal, float fill) {
    vec3 sum = vec3(0.0), toLamp;
    for (int lamp = 0; lamp < int(lamps.count.x); lamp++) {
        vec3 light = lampAt(lamp, point, toLamp);
#if defined(VERTEX) && !defined(SKINNED)
        // At the corners of large triangles, a shadow would only be a smudge.
        sum += light * (facing(normal, toLamp) + fill);
#else
        sum += light * (facing(normal, toLamp) * lampReaches(lamp, point, normal) + fill);
#endif
    }
    return sum;
}
#endif

// The root of the light on level ground, given the light map's texel there.
vec3 onGround(vec4 baked, vec3 point) {
    vec3 root = baked.rgb * BRIGHTEST;
#ifdef LAMPS
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 sum = root * root, toLamp;
    for (int lamp = 0; lamp < int(lamps.count.x); lamp++) {
        if (lamps.all[4 * lamp + 3].y > 0.0) continue;
        vec3 light = lampAt(lamp, point, toLamp);
        sum += light * (facing(UP, toLamp) * lampReaches(lamp, point, UP));
    }
    root = sqrt(exposed(sum));
#endif
    return root;
}

#ifdef FADING
// How much of a point has faded. ray.space leads to the court; ray.shear is the ball, with 1 if there is
// one; ray.weight is the strength, 1 if the whole item fades, and 1 if there is a court.
float fadeAt(vec3 point) {
    vec3 at = (ray.space * vec4(point, 1.0)).xyz, eye = (ray.space * vec4(frame.eye.xyz, 1.0)).xyz;
    vec2 towardsEye = at.xz * sign(eye.xz) - vec2(7.0, 13.5);
    vec2 isBehind = smoothstep(0.0, 1.0, towardsEye) * step(vec2(9.0, 15.0), abs(eye.xz));
    vec2 ground = abs(eye.xz + (at.xz - eye.xz) * eye.y / max(eye.y - at.y, 1e-3)) - vec2(8.0, 16.5);
    float isOverCourt = (1.0 - smoothstep(0.0, 1.5, max(ground.x, ground.y))) * step(at.y, eye.y);
    float ofCourt = max(max(isBehind.x, isBehind.y), isOverCourt) * step(0.3, at.y) * ray.weight.z;

    vec3 sight = ray.shear.xyz - frame.eye.xyz, seen = point - frame.eye.xyz;
    float along = dot(seen, sight) / dot(sight, sight);
    float ofBall = (1.0 - smoothstep(0.04, 0.08, length(seen / max(along, 1e-3) - sight) / length(sight))) * step(along, 1.0) * ray.shear.w;
    return ray.weight.x * max(max(ofCourt, ofBall), ray.weight.y);
}
#endif
