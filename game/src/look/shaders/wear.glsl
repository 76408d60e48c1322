// A floor's wear, into the alpha of the light map.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
    uv = vertexUv;
    gl_Position = vec4(mapUv(ownPlace()) * 2.0 - 1.0, 0.0, 1.0);
}
#else
void main() {
    pixel = textureLod(picture, uv, 0.0).rrrr;
}
#endif
