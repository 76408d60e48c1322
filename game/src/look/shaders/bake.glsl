// Scenery flattened into the ground map. ray.shear is the shear and an offset; ray.weight is what
// each channel gains. item.own is the opacity, the depth to draw at, and 1 for a net.

VARYING vec2 uv;
VARYING float height;

#ifdef VERTEX
void main() {
    vec3 point = ownPlace();
    uv = ownUv();
    height = point.y - frame.mapShear.z;
    vec2 ground = point.xz + ray.shear.xy * height + ray.shear.zw;
    gl_Position = vec4((ground - frame.mapRect.xy) * frame.mapRect.zw * 2.0 - 1.0, item.own.y, 1.0);
}
#else
void main() {
    // Only what is this low hides the sky, in metres.
    const float NEAR = 1.5;
    float opacity = item.own.x;
    if (isCutAway(uv) || height < 0.01 || (ray.weight.g > 0.0 && height > NEAR)) discard;
    if (item.own.z > 0.0 && uv.y > 0.9) opacity = 1.0;
    pixel = ray.weight * opacity * vec4(1.0, 1.0 - height / NEAR, 0.0, height / TALLEST);
}
#endif
