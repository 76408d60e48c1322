// Level ground round the courts, whose light is in the light map.

VARYING vec2 uv;
// In the light map, and depth in the view.
VARYING vec3 place;
#if defined(LAMPS) || defined(DECAL)
VARYING vec3 point;
#else
const vec3 point = vec3(0.0);
#endif

#ifdef VERTEX
void main() {
    vec3 here = ownPlace();
    uv = vertexUv * item.finish.xy;
    gl_Position = projected(here);
    place = vec3(mapUv(vec3(here.x, frame.mapShear.z, here.z)), gl_Position.w);
#if defined(LAMPS) || defined(DECAL)
    point = here;
#endif
}
#else
void main() {
#ifdef DECAL
    vec4 paint = decalAt(point);
#else
    vec4 paint = texture(picture, uv) * item.colour;
#ifdef CUT_OUT
    if (paint.a < 0.5) discard;
#endif
    paint.a = 1.0;
#endif
    vec3 colour = painted(paint.rgb, onGround(textureLod(lightMap, place.xy, 0.0), point));
    pixel = vec4(mix(colour, frame.horizon.rgb, haze(place.z)), paint.a);
}
#endif
