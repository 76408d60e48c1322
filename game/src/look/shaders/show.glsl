// Stretches a picture over a view; item.colour is the corner and size of its part of it. With BLUR, it
// is smeared by steps of item.brightening.xy, and only what glows is kept if z is 1.

VARYING vec2 corner;

#ifdef VERTEX
void main() {
    corner = vertexPosition.xy;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
#else
vec4 shown(vec2 shift) {
    // A neighbouring view must not bleed in.
    vec2 rim = 0.5 / vec2(textureSize(picture, 0));
    return textureLod(picture, item.colour.xy + clamp(corner * item.colour.zw + shift, rim, item.colour.zw - rim), 0.0);
}

void main() {
#if defined(BLUR)
    vec4 sum = vec4(0.0);
    for (float tap = -9.0; tap <= 9.0; tap++) {
        vec4 texel = shown(tap * item.brightening.xy);
        sum += vec4(texel.rgb * (1.0 - texel.a * item.brightening.z), 1.0) * exp(-tap * tap / 36.0);
    }
    pixel = sum / sum.a;
#elif defined(GLOW)
    pixel = vec4(1.0 - (1.0 - shown(vec2(0.0)).rgb) * (1.0 - 0.7 * textureLod(second, corner, 0.0).rgb), 1.0);
#else
    pixel = vec4(shown(vec2(0.0)).rgb, 1.0);
#endif
}
#endif
