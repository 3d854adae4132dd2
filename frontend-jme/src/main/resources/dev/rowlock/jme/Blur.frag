uniform sampler2D m_Source;
// The size of a texel, the brightness below which nothing passes, and 1 to replace or 0 to add.
uniform vec4 m_Filter;

in vec2 point;

out vec4 outFragColor;

vec3 tap(float x, float y) {
    vec3 color = textureLod(m_Source, point + vec2(x, y) * m_Filter.xy, 0.0).rgb;
    float brightness = max(color.r, max(color.g, color.b));
    return color * clamp((brightness - m_Filter.z) * 3.0, 0.0, 1.0);
}

void main() {
    vec3 near = tap(-0.6, -0.6) + tap(0.6, -0.6) + tap(-0.6, 0.6) + tap(0.6, 0.6);
    vec3 far = tap(-1.7, 0.0) + tap(1.7, 0.0) + tap(0.0, -1.7) + tap(0.0, 1.7);
    outFragColor = vec4((2.0 * near + far) / 12.0, m_Filter.w);
}
