// Rings, trails and other markers: shown in their own colour at any time of day.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    uv = vertexUv * item.finish.xy;
    gl_Position = projectedOnGround(placed(vertexPosition));
}
#else
void main() {
    pixel = texture(picture, uv) * item.colour;
}
#endif
