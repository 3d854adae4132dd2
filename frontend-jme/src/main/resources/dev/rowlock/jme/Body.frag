centroid in vec3 color;
centroid in float edge;

out vec4 outFragColor;

void main() {
    outFragColor = vec4(color + (0.2 * color + 0.08) * smoothstep(0.72, 0.9, edge), 1.0);
    #ifdef GHOST
    outFragColor.a = 0.55;
    #endif
}
