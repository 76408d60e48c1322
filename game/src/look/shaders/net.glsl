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
#ifdef BENT
// How much more of the light a ripple catches than the flat net does.
VARYING float catching;
#endif

#ifdef VERTEX
#ifdef BENT
const ivec2 GRID = ivec2(65, 7);
const float POST = 6.4;

float solved(ivec2 node) {
    int index = node.y * GRID.x + node.x;
    return net.all[index / 4][index % 4];
}

// How far the solver has moved a point of the net along z, and its slope across and up.
vec3 bend(vec2 place) {
    float top = mix(AT_STRAP, AT_SUPPORT, min(place.x * place.x / (court.outside.w * court.outside.w), 1.0));
    vec2 cells = vec2(GRID - 1), size = vec2(2.0 * POST, top) / cells;
    vec2 within = clamp((place + vec2(POST, 0.0)) / size, vec2(0.0), cells - 0.001);
    ivec2 low = ivec2(within);
    vec2 share = fract(within);
    vec2 left = vec2(solved(low), solved(low + ivec2(0, 1)));
    vec2 right = vec2(solved(low + ivec2(1, 0)), solved(low + 1));
    vec2 ends = mix(left, right, share.x), rise = right - left;
    return vec3(mix(ends.x, ends.y, share.y), vec2(mix(rise.x, rise.y, share.y), ends.y - ends.x) / size);
}
#endif

void main() {
    // Taller than the net, to leave room for its soft top edge.
    vec3 local = vertexPosition * vec3(1.0, 1.25, 1.0);
    at = local.xy;
#ifdef BENT
    vec3 bent = bend(at);
    local.z += bent.x;
    // From afar it is drawn larger than life, as the ball is: a push along z is then all but unseen.
    float boldness = clamp(distance(placed(local), frame.eye.xyz) / 8.0, 1.0, 3.0);
    // Cords that are pushed aside are drawn in toward the push, so the hem lifts and the tape dips.
    local.xy += 0.6 * bent.x * bent.yz;
    local.y += min(abs(bent.x), 0.12) * boldness * (0.8 - 1.3 * min(at.y, 1.0));
    catching = clamp(9.0 * sqrt(boldness) * (bent.y + bent.z), -0.6, 0.5);
#endif
    vec3 point = placed(local);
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

#ifdef BENT
    weave = clamp(weave * (1.0 - catching), 0.0, 1.0);
#endif

    // The window blends in sRGB, where partial white comes out too dark unless it is boosted.
    float white = max(tape, strap) * within;
    white = mix(white, sqrt(white), 0.6);
    float dark = max(weave * 0.92, hem * 0.66) * within * (1.0 - white);
    vec3 colour = mix(vec3(0.05, 0.07, 0.09), vec3(0.98, 0.98, 0.96), white / (white + dark + 1e-4));
    pixel = vec4(colour * light, white + dark);
}
#endif
