// Anything lit. Unless it is PER_PIXEL, light is worked out at the corners of each triangle.

#if !defined(CORNER_PAINT) || defined(EMISSION)
VARYING vec2 uv;
#endif
#ifdef CORNER_PAINT
VARYING vec3 cornerPaint;
#endif
#if defined(PER_PIXEL) || defined(DECAL) || defined(FADING)
VARYING vec3 point;
#endif
#if defined(PER_PIXEL)
VARYING vec3 slope;
VARYING float depth;
#elif defined(CORNER_SHADE)
// The root of the light, and the haze.
VARYING vec4 lit;
#else
VARYING vec3 ambient;
// The share of the main light caught directly, and as fill.
VARYING vec2 caught;
// In the ground map; then height above the ground, and haze.
VARYING vec4 place;
#endif

// Lamps shine from above, and would leave a figure's sides dark.
#ifdef SKINNED
const float LAMP_FILL = 2.4;
#else
const float LAMP_FILL = 1.0;
#endif

vec3 ambientOn(vec3 normal) {
    return mix(frame.groundLight.rgb, frame.skyLight.rgb, normal.y * 0.5 + 0.5) + item.brightening.rgb;
}

// A fill from the camera and a rim keep a figure readable with the light behind it.
float fillOn(vec3 normal, vec3 toEye) {
    float headOn = clamp(dot(normal, toEye), 0.0, 1.0);
    float edge = (1.0 - headOn) * (1.0 - headOn);
    return (1.0 - normal.y * normal.y) * (0.26 * headOn + 0.3 * edge * edge);
}

float lowness(float height) {
    return clamp(1.0 - height * 1.6, 0.0, 1.0);
}

// What the ground map tells of the shadow on something over the ground.
float overshadowed(vec4 map, float height) {
    return map.r * clamp((map.a * TALLEST - height - 0.45) * 1.2, lowness(height) * lowness(height), 1.0);
}

vec3 lightOn(vec3 around, vec2 share, vec4 map, float height, float shadow) {
    float enclosed = map.g * lowness(height);
    float direct = share.x * (1.0 - shadow) * (1.0 - 0.3 * enclosed) + share.y * (1.0 + 1.1 * frame.toSun.w);
    return max(around * (1.0 - 0.62 * enclosed) + directLight(map) * direct, 0.0);
}

#ifdef VERTEX
void main() {
#ifdef FIGURES
    vec3 here, normal;
    enliven(here, normal);
#else
    vec3 here = ownPlace(), normal = ownNormal();
#endif
    gl_Position = projected(here);
#if !defined(CORNER_PAINT) || defined(EMISSION)
    uv = ownUv();
#endif
#ifdef PAINTED_CROWD
    // The mark that makes it one would cost the pixels their precision.
    uv.y -= 1060.0;
#endif
#ifdef CORNER_PAINT
    cornerPaint = textureLod(picture, vertexUv, 0.0).rgb * item.colour.rgb;
#endif
#if defined(PER_PIXEL) || defined(DECAL) || defined(FADING)
    point = here;
#endif
#ifdef PER_PIXEL
    slope = normal;
    depth = gl_Position.w;
#else
    vec2 share = vec2(facing(normal, frame.toSun.xyz), fillOn(normal, normalize(frame.eye.xyz - here)));
    vec3 around = ambientOn(normal);
#ifdef LAMPS
    around += lamplight(here, normal, share.y * LAMP_FILL);
#endif
    // Stepping off the surface keeps it from shadowing itself.
    vec2 inMap = mapUv(here + normal * vec3(0.2, 0.0, 0.2));
    float height = here.y - frame.mapShear.z;
#ifdef CORNER_SHADE
    vec4 map = textureLod(groundMap, inMap, 0.0);
    lit = vec4(sqrt(exposed(lightOn(around, share, map, height, overshadowed(map, height)))), haze(gl_Position.w));
#else
    ambient = exposed(around);
    caught = share;
    place = vec4(inMap, height, haze(gl_Position.w));
#endif
#endif
}
#else
#ifdef SURFACE_MAPS
// Tilts a normal by the normal map, along the ways in which the texture runs over the surface.
vec3 bumped(vec3 normal, vec2 at) {
    vec3 tilt = texture(normalMap, at).xyz * 2.0 - 1.0;
    vec3 byX = cross(dFdy(point), normal), byY = cross(normal, dFdx(point));
    vec3 alongU = byX * dFdx(at.x) + byY * dFdy(at.x), alongV = byX * dFdx(at.y) + byY * dFdy(at.y);
    float scale = inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    return normalize((alongU * tilt.x - alongV * tilt.y) * scale + normal * max(tilt.z, 0.05));
}
#endif

#ifdef PER_PIXEL
vec3 shaded(vec3 paint) {
    vec3 level = normalize(gl_FrontFacing ? slope : -slope), normal = level;
    vec3 toEye = normalize(frame.eye.xyz - point);
    float gloss = 1.0 - item.finish.z, metal = item.finish.w;
#ifdef SURFACE_MAPS
    vec2 at = uv * item.finish.xy;
    vec4 rough = texture(roughnessMap, at), metallic = texture(metalMap, at);
    normal = bumped(level, at);
    gloss = 1.0 - item.finish.z * mix(rough.r, rough.g, item.emission.w);
    metal *= mix(metallic.r, metallic.b, item.emission.w);
#endif
    float fill = fillOn(normal, toEye), own = ownLightReaches(point, level);
    float sun = sunReaches(point, level) * own;
    vec4 map = textureLod(groundMap, mapUv(point + level * vec3(0.2, 0.0, 0.2)), 0.0);
    vec3 light = lightOn(ambientOn(normal), vec2(facing(normal, frame.toSun.xyz), fill), map, point.y - frame.mapShear.z, 1.0 - sun);
    vec3 mirrored = directLight(map) * sun * sheen(normal, toEye, frame.toSun.xyz, gloss);
#ifdef LAMPS
    vec3 toLamp;
    for (int lamp = 0; lamp < int(lamps.count.x); lamp++) {
        vec3 beam = lampAt(lamp, point, toLamp);
        if (most(beam) <= 0.0) continue;
        // A person's own map is from above, and stands for every lamp.
        float reach = lampReaches(lamp, point, level) * (0.55 + 0.45 * own);
        light += beam * (facing(normal, toLamp) * reach + fill * LAMP_FILL);
        mirrored += beam * reach * sheen(normal, toEye, toLamp, gloss);
    }
#endif
    float glancing = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0) * gloss;
    vec3 mirror = mix(vec3(0.04), paint * paint, metal);
    vec3 sky = 1.6 * mix(frame.groundLight.rgb * 0.5, frame.skyLight.rgb, smoothstep(-0.15, 0.25, reflect(-toEye, normal).y));
    vec3 matt = painted(paint, sqrt(exposed(light)));
    return sqrt(matt * matt * (1.0 - 0.85 * metal * gloss) + mirror * mirrored + (mirror + 0.4 * glancing) * sky * gloss);
}
#endif

void main() {
#ifdef PAINTED_CROWD
    vec2 moved = stirred(uv);
#define uv moved
#endif
#if defined(DECAL)
    vec4 paint = decalAt(point);
#elif defined(CORNER_PAINT)
    vec4 paint = vec4(cornerPaint, 1.0);
#else
    vec4 paint = texture(picture, uv * item.finish.xy) * item.colour;
#endif
#if defined(CUT_OUT) && (defined(TERRAIN) || defined(DECAL))
    if (isCutAway(uv)) discard;
#elif defined(CUT_OUT)
    if (paint.a < 0.5) discard;
#endif

#if defined(PER_PIXEL)
    vec3 colour = shaded(paint.rgb);
    float hazy = haze(depth);
#else
#ifndef CORNER_SHADE
    vec4 map = textureLod(groundMap, place.xy, 0.0);
    vec4 lit = vec4(sqrt(lightOn(ambient, caught, map, place.z, overshadowed(map, place.z))), place.w);
#endif
    vec3 colour = painted(paint.rgb, lit.rgb);
    float hazy = lit.w;
#endif

    float glow = 0.0;
#ifdef NIGHT_GLOW
    vec3 lamp = mix(vec3(1.0, 0.74, 0.3), vec3(1.0), paint.r * paint.r * paint.r) * (0.7 + 0.4 * paint.b);
    colour = mix(colour, lamp, item.brightening.w);
    glow = item.brightening.w;
#endif
#ifdef EMISSION
    vec3 shine = texture(emissionMap, uv * item.finish.xy).rgb;
    shine *= shine * item.emission.rgb;
    colour = sqrt(colour * colour + shine);
    glow = max(glow, min(0.6 * most(shine), 1.0));
    hazy *= 1.0 - glow;
#endif

    float alpha = 1.0;
#if defined(DECAL)
    alpha = paint.a;
#elif defined(FADING)
    alpha = 1.0 - fadeAt(point);
    if (alpha < 0.03) discard;
#else
#ifdef PER_PIXEL
    // What is opaque keeps in alpha how little it glows.
    alpha = 1.0 - glow;
#endif
#ifdef TERRAIN
    alpha = mix(alpha, texture(mask, uv).r, item.own.x);
#endif
#endif
    pixel = vec4(mix(colour, frame.horizon.rgb, hazy), alpha);
}
#endif
