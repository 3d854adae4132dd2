in vec2 point;
// The inner radius, the softness of both edges, and how much it hides (0 only adds light).
flat in vec3 form;
flat in vec4 color;

out vec4 outFragColor;

void main() {
    float radius = length(point);
    float cover = (1.0 - smoothstep(1.0 - form.y, 1.0, radius)) * smoothstep(form.x - form.y, form.x, radius);
    outFragColor = vec4(color.rgb, form.z) * color.a * cover;
}
