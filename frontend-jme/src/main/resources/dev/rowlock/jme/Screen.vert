in vec3 inPosition;

out vec2 point;

void main() {
    point = inPosition.xy;
    gl_Position = vec4(2.0 * point - 1.0, 0.0, 1.0);
}
