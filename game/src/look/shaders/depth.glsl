// A shadow map, through the projection ray.space. For a lamp, ray.shear is its place and reach, and
// the map holds distances.

VARYING vec3 point;
VARYING vec2 uv;

#ifdef VERTEX
void main() {
    point = ownPlace();
    uv = ownUv();
    gl_Position = ray.space * vec4(point, 1.0);
}
#else
void main() {
    if (isCutAway(uv)) discard;
    gl_FragDepth = ray.shear.w > 0.0 ? distance(point, ray.shear.xyz) / ray.shear.w : gl_FragCoord.z;
}
#endif
