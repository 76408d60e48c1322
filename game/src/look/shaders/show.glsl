// Stretches the scene's picture over a view. item.colour is the corner and size of its part of it.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    uv = item.colour.xy + vertexPosition.xy * item.colour.zw;
    gl_Position = vec4(vertexPosition.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
void main() {
    // A neighbouring view must not bleed in.
    vec2 rim = 0.5 / vec2(textureSize(picture, 0));
    pixel = vec4(textureLod(picture, clamp(uv, item.colour.xy + rim, item.colour.xy + item.colour.zw - rim), 0.0).rgb, 1.0);
}
#endif
