// In radii of the body.
in vec2 point;
// One over the square of the halo's reach, the sharpness of edges, and whether it has a dark rim.
flat in vec3 form;
flat in vec4 color;

out vec4 outFragColor;

void main() {
    float square = dot(point, point);
    float core = clamp((0.42 - square) * 4.0, 0.0, 1.0);
    float body = clamp((1.0 - square) * form.y + 0.5, 0.0, 1.0);
    float rim = clamp((1.6 - square) * form.y + 0.5, 0.0, 1.0) * form.z;
    float halo = max(1.0 - square * form.x, 0.0);
    vec3 light = color.rgb * max(body, 0.5 * halo * halo * (1.0 - 0.75 * rim));
    outFragColor = vec4(mix(light, vec3(1.0), core), max(0.85 * rim, body * form.z)) * color.a;
}
