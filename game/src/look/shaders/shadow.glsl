// A moving thing flattened onto the ground, by the sun or by the first lamp. It takes away only the
// light that is there to take. ray.shear is the sun's shear (x, z) and the ground's height; ray.weight
// is the share of the light that is hidden.

VARYING vec3 point;
VARYING vec2 uv;

#ifdef VERTEX
void main() {
    point = ownPlace();
    float height = max(point.y - ray.shear.z, 0.0);
#ifdef LAMPS
    vec3 lamp = lamps.all[0].xyz;
    point.xz += (point.xz - lamp.xz) * min(height / max(lamp.y - point.y, 0.01), 3.0);
#else
    point.xz += ray.shear.xy * height;
#endif
    point.y = ray.shear.z;
    uv = ownUv();
    gl_Position = projectedOnGround(point);
}
#else
void main() {
    if (isCutAway(uv)) discard;
#ifdef LAMPS
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 toLamp, root = onGround(textureLod(lightMap, mapUv(point), 0.0), point);
    vec3 hidden = lampAt(0, point, toLamp);
    hidden *= facing(UP, toLamp) * lampReaches(0, point, UP);
    float least = 0.97;
#else
    vec3 root = textureLod(lightMap, mapUv(point), 0.0).rgb * BRIGHTEST;
    vec3 hidden = sunOnGround(textureLod(groundMap, mapUv(point), 0.0));
    float least = 0.94;
#endif
    // Even in shade it keeps a little darkness, or the figure would seem to float.
    pixel = vec4(least * sqrt(1.0 - 0.92 * min(ray.weight.x * hidden / (root * root + 1e-4), 0.9)), 1.0);
}
#endif
