// The net with its tape and strap. The weave is never drawn finer than the pixels can hold: with
// distance it hands over to one twice as coarse and just as dark, so it cannot shimmer or vanish.

const float AT_STRAP = 0.914;
const float AT_SUPPORT = 1.07;
const float TAPE = 0.06;
const float PITCH = 0.04;
// A weave starts to hand over once it repeats in fewer pixels than this.
const float FINEST = 4.5;

VARYING vec2 at;
VARYING vec3 light;

#ifdef VERTEX
void main() {
    // Taller than the net, to leave room for its soft top edge.
    vec3 local = vertexPosition * vec3(1.0, 1.25, 1.0);
    vec3 point = placed(local);
    at = local.xy;
    vec4 map = textureLod(groundMap, mapUv(point), 0.0);
    float roofed = map.r * clamp(map.a * TALLEST - 2.0, 0.0, 1.0);
    light = frame.skyLight.rgb + directLight(map) * 0.66 * (1.0 - 0.8 * roofed);
#ifdef LAMPS
    light += lamplight(vec3(point.x, frame.mapShear.z + 1.1, point.z), vec3(0.0, 1.0, 0.0), 0.0) * 0.8;
#endif
    light = sqrt(exposed(light));
    gl_Position = projected(point);
}
#else
float cords(float pitch, float pixelSize) {
    vec2 away = abs(fract(at / pitch) - 0.5) * pitch;
    float soft = max(pixelSize, 0.06 * pitch);
    vec2 cord = clamp((0.1 * pitch - away) / soft + 0.5, 0.0, min(0.2 * pitch / soft, 1.0));
    return cord.x + cord.y - cord.x * cord.y;
}

void main() {
    vec2 size = fwidth(at) + 1e-6;
    float across = min(abs(at.x) / court.outside.w, 1.0);
    float top = mix(AT_STRAP, AT_SUPPORT, across * across);
    float below = (top - at.y) / size.y;
    float within = clamp(min(below + 0.5, 0.6 * at.y / size.y), 0.0, 1.0);
    float tape = clamp(max(TAPE / size.y, 1.6) - below + 0.5, 0.0, 1.0);
    float strap = clamp(max(0.025 / size.x, 0.55) + 0.5 - abs(at.x) / size.x, 0.0, 1.0);
    float hem = clamp((0.04 - at.y) / size.y + 1.0, 0.0, 1.0);

    float pixelSize = max(size.x, size.y);
    float level = max(log2(pixelSize * FINEST / PITCH), 0.0);
    float pitch = PITCH * exp2(floor(level));
    float weave = mix(cords(pitch, pixelSize), cords(2.0 * pitch, pixelSize), fract(level));
    // A coarse weave is only a hint over an even veil, or the net would look like a goal's.
    weave = mix(weave, 0.38, clamp(0.1 + level * 0.4, 0.0, 0.62));

    // The window blends in sRGB, where partial white comes out too dark unless it is boosted.
    float white = max(tape, strap) * within;
    white = mix(white, sqrt(white), 0.6);
    float dark = max(weave * 0.92, hem * 0.66) * within * (1.0 - white);
    vec3 colour = mix(vec3(0.05, 0.07, 0.09), vec3(0.98, 0.98, 0.96), white / (white + dark + 1e-4));
    pixel = vec4(colour * light, white + dark);
}
#endif
