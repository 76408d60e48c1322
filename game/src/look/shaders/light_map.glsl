// With ONE_LAMP, a lamp's light on the ground. Otherwise the light map: the sun, the sky, and the sum of
// the lamps, which is in the picture.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    uv = vertexPosition.xy;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
void main() {
#ifdef ONE_LAMP
    vec2 ground = frame.mapRect.xy + uv / frame.mapRect.zw;
    pixel = vec4(lamplight(vec3(ground.x, frame.mapShear.z, ground.y), vec3(0.0, 1.0, 0.0), 0.0), 0.0);
#else
    vec4 map = texelFetch(groundMap, ivec2(gl_FragCoord.xy), 0);
    vec3 lamps = textureLod(picture, uv, 0.0).rgb * (1.0 - 0.3 * map.g);
    pixel = vec4(sqrt(exposed(skyOnGround(map) + sunOnGround(map) + lamps)) / BRIGHTEST, 0.0);
#endif
}
#endif
