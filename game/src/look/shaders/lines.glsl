// The editor's lines. Their colours come as normals.

VARYING vec3 colour;

#ifdef VERTEX
void main() {
    colour = vertexNormal;
    gl_Position = projectedOnGround(vertexPosition);
}
#else
void main() {
    pixel = vec4(colour, 1.0);
}
#endif
