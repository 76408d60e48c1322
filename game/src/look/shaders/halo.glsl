// The glow round each lamp, strongest from within its cone.

VARYING vec2 offset;
VARYING vec3 colour;

#ifdef VERTEX
void main() {
    vec4 place = lamps.all[4 * gl_InstanceID], back = lamps.all[4 * gl_InstanceID + 1];
    vec3 light = lamps.all[4 * gl_InstanceID + 2].rgb;
    vec3 toEye = normalize(frame.eye.xyz - place.xyz);
    vec3 right = normalize(cross(vec3(1e-4, 1.0, 0.0), toEye));
    float radius = clamp(0.07 * place.w, 0.5, 2.4);
    float seen = mix(0.3, 1.0, smoothstep(back.w - 0.7, back.w + 0.1, -dot(toEye, back.xyz)));
    // It is lost in daylight.
    colour = sqrt(light / (most(light) + 0.25)) * seen / (1.0 + 2.0 * most(frame.sun.rgb) * (1.0 - frame.toSun.w));
    offset = vertexPosition.xy * 2.0 - 1.0;
    gl_Position = projected(place.xyz + (toEye * 0.5 + right * offset.x + cross(toEye, right) * offset.y) * radius);
}
#else
void main() {
    float fade = max(1.0 - length(offset), 0.0);
    pixel = vec4(colour * fade * fade * (0.25 + 0.9 * fade * fade), 1.0);
}
#endif
