// A court's surface. The lines are worked out for each pixel, so they are as crisp under the camera
// as at the far baseline.

const vec2 COURT = vec2(5.485, 11.885);
const float SINGLES = 4.115;
const float SERVICE = 6.40;
// Half the width of a line, and of a baseline.
const float LINE = 0.025;
const float BASELINE = 0.05;
// However far away, a line is drawn at least twice this many pixels wide.
const float THINNEST = 0.62;

VARYING vec2 at;
VARYING vec3 place;
#ifdef PER_PIXEL
VARYING vec2 uv;
#endif
#if defined(LAMPS) || defined(DECAL) || defined(COAT) || defined(PER_PIXEL)
VARYING vec3 point;
#else
const vec3 point = vec3(0.0);
#endif

#ifdef VERTEX
void main() {
    vec3 here = ownPlace();
    at = vertexPosition.xz;
    gl_Position = projected(here);
    place = vec3(mapUv(here), gl_Position.w);
#ifdef PER_PIXEL
    uv = vertexUv;
#endif
#if defined(LAMPS) || defined(DECAL) || defined(COAT) || defined(PER_PIXEL)
    point = here;
#endif
}
#else
// How much of a pixel each of four lines covers. It sums to the same wherever a line falls between
// pixels, so the lines do not shimmer as the camera moves.
vec4 cover(vec4 away, vec4 halfWidth, vec4 pixelSize) {
    vec4 pixels = halfWidth / pixelSize;
    vec4 drawn = max(pixels, THINNEST);
    vec4 strength = 0.7 + 0.3 * pixels / drawn;
    return clamp(drawn + 0.5 - abs(away) / pixelSize, 0.0, 1.0) * strength;
}

void main() {
    vec2 size = max(abs(dFdx(at)), abs(dFdy(at))) + 1e-6;
    vec2 p = abs(at);
    // Whether the pixel is within the singles and doubles sidelines, service lines and baselines.
    vec4 within = clamp((vec4(SINGLES, COURT.x, SERVICE, COURT.y) - p.xxyy) / size.xxyy + 0.5, 0.0, 1.0);
    vec4 middles = vec4(SINGLES - LINE, COURT.x - LINE, SERVICE - LINE, COURT.y - BASELINE);
    vec4 edges = cover(p.xxyy - middles, vec4(LINE, LINE, LINE, BASELINE), size.xxyy) * within.wwxy;
    float centreMark = clamp((p.y - (COURT.y - 2.0 * BASELINE - 0.1)) / size.y + 0.5, 0.0, 1.0) * within.w;
    float centre = cover(p.xxxx, vec4(LINE), size.xxxx).x * (within.z + centreMark);
    float line = max(max(max(edges.x, edges.y), max(edges.z, edges.w)), centre);

    float grain = texture(picture, at * 0.42).r;
    vec4 baked = textureLod(lightMap, place.xy, 0.0);
#ifdef PER_PIXEL
    float worn = textureLod(second, uv, 0.0).r * court.worn.w;
#else
    float worn = baked.a * court.worn.w;
#endif
    // Eight stripes fill the doubles court.
    float stripe = clamp((abs(fract(at.x / 2.7425 + 0.25) - 0.5) - 0.25) / (size.x * 0.4 + 0.012), -1.0, 1.0);
    vec3 paint = mix(court.outside.rgb, court.inside.rgb, within.y * within.w);
    paint = mix(paint * (1.0 + stripe * court.inside.w), court.worn.rgb, worn) * (0.75 + 0.5 * grain);
    float alpha = 1.0;
#ifdef DECAL
    // It is paint under the lines, and wears as the rest does.
    vec4 decal = decalAt(point);
    paint = decal.rgb * (0.75 + 0.5 * grain);
    alpha = decal.a * (1.0 - line) * (1.0 - 0.6 * worn);
    line = 0.0;
#elif defined(COAT)
    vec4 coat = decalAt(point);
    paint = mix(paint, coat.rgb * (0.75 + 0.5 * grain), coat.a * (1.0 - 0.6 * worn));
#endif
    vec3 light = onGround(baked, point);
    vec3 colour = painted(paint, light);
    // Lines keep some of their white in shade and coloured light, as play depends on them.
    vec3 white = court.lines.rgb * court.lines.rgb * mix(light * light, vec3(1.0), 0.4);
    colour = mix(colour * colour, white, line * (1.0 - 0.2 * worn));
#ifdef PER_PIXEL
    // Paint has a sheen, which clay and grass lack.
    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 toEye = normalize(frame.eye.xyz - point);
    float gloss = (0.25 + 0.3 * grain) * (1.0 - court.worn.w) * (1.0 - court.lines.w);
    vec3 mirrored = sunOnGround(textureLod(groundMap, place.xy, 0.0)) * sheen(UP, toEye, frame.toSun.xyz, gloss);
#ifdef LAMPS
    vec3 toLamp;
    for (int lamp = 0; lamp < int(lamps.count.x); lamp++) {
        vec3 beam = lampAt(lamp, point, toLamp);
        mirrored += beam * sheen(UP, toEye, toLamp, gloss);
    }
#endif
    colour += 0.04 * mirrored;
#endif
    // A surface seen at a slant catches a little of the sky.
    float slant = min(place.z * 0.0022, 0.09);
    pixel = vec4(mix(sqrt(colour), frame.horizon.rgb, haze(place.z) + slant), alpha);
}
#endif
