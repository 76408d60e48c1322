// A skybox, or else a gradient, the sun's glow, clouds and stars. item.world takes the screen to directions.

VARYING vec3 direction;

#ifdef VERTEX
void main() {
    vec2 corner = vertexPosition.xy * 2.0 - 1.0;
    direction = (item.world * vec4(corner, 0.0, 1.0)).xyz;
    gl_Position = vec4(corner, 1.0, 1.0);
}
#elif defined(SKYBOX)
void main() {
    pixel = vec4(textureLod(skybox, direction, 0.0).rgb, 1.0);
}
#else
void main() {
    vec3 ray = normalize(direction);
    float low = 1.0 - max(ray.y, 0.0);
    low *= low;
    vec3 colour = mix(frame.zenith.rgb, frame.horizon.rgb, low * low * low);

    float sunward = max(dot(ray, frame.toSun.xyz), 0.0);
    float glow = 0.16 * pow(sunward, 10.0) + 0.4 * pow(sunward, 220.0) + smoothstep(0.9994, 0.9998, sunward);
    colour += sqrt(frame.sun.rgb) * glow * (1.0 - frame.toSun.w);

    vec2 uv = vec2(atan(ray.x, ray.z) / (2.0 * PI), 1.0 - clamp(ray.y * 1.35, 0.01, 0.99));
    vec2 cell = uv * vec2(640.0, 80.0);
    float luck = fract(sin(dot(floor(cell), vec2(12.9898, 78.233))) * 43758.547);
    float star = max(luck * 40.0 - 39.0, 0.0) * max(1.0 - 5.0 * length(fract(cell) - 0.5), 0.0);
    colour += star * frame.zenith.w * (1.0 - low);

    vec4 cloud = textureLod(picture, uv, 0.0);
    vec3 puff = mix(frame.cloudShade.rgb, frame.cloudLight.rgb, cloud.r);
    pixel = vec4(mix(colour, puff, cloud.a * 0.92), 1.0);
}
#endif
