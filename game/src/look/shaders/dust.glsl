// Puffs of dust and chalk. Each is two vectors: its middle on the court and its radius; then its
// colour and how thick it is.

VARYING vec3 offset;
VARYING vec4 tint;

#ifdef VERTEX
void main() {
    vec4 puff = puffs.all[2 * gl_InstanceID];
    vec3 middle = placed(puff.xyz), toEye = normalize(frame.eye.xyz - middle);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
    offset.xy = vertexPosition.xy * 2.0 - 1.0;
    vec3 point = middle + (right * offset.x + cross(toEye, right) * offset.y) * puff.w;
    offset.z = (point.y - item.world[3].y) / puff.w;
    vec4 baked = textureLod(lightMap, mapUv(middle), 0.0);
    tint = puffs.all[2 * gl_InstanceID + 1] * vec4(min(baked.rgb * BRIGHTEST, 1.0), 1.0);
    gl_Position = projected(point);
}
#else
void main() {
    float thick = max(1.0 - dot(offset.xy, offset.xy), 0.0);
    // It thins toward the ground, which would cut it off with an edge.
    pixel = vec4(tint.rgb, tint.a * thick * thick * clamp(4.0 * offset.z, 0.0, 1.0));
}
#endif
