// Grows a speck into the halo round a floodlight, strongest from in front of it.

VARYING vec2 offset;
VARYING float strength;

#ifdef VERTEX
void main() {
    vec3 point = placed(vertexPosition);
    vec3 toEye = normalize(frame.eye.xyz - point);
    vec3 right = normalize(cross(vec3(0.0, 1.0, 0.0), toEye));
    offset = vertexUv * 2.0 - 1.0;
    strength = item.brightening.w * (0.6 + 0.4 * dot(toEye, normalize(mat3(item.world) * vertexNormal)));
    gl_Position = projected(point + toEye * 1.2 + (right * offset.x + cross(toEye, right) * offset.y) * 3.4);
}
#else
void main() {
    float fade = max(1.0 - length(offset), 0.0);
    float streak = max(1.0 - abs(offset.y) * 22.0, 0.0) * 0.35 * fade;
    pixel = vec4(vec3(0.82, 0.9, 1.0) * strength * (fade * fade * (0.25 + 1.5 * fade * fade) + streak), 1.0);
}
#endif
