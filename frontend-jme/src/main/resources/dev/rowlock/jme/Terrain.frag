uniform sampler2D m_Light;
uniform sampler2DArray m_Stone;

in vec3 stone;
in vec2 lit;
in vec3 color;
flat in vec3 accent;

out vec4 outFragColor;

void main() {
    // Red is half the brightness, green the share of the accent colour, and blue how much that glows.
    vec3 pattern = texture(m_Stone, stone).rgb;
    vec3 light = 3.0 * textureLod(m_Light, lit, 0.0).rgb;
    vec3 surface = mix(color, accent, pattern.g) * 2.0 * pattern.r;
    outFragColor = vec4(surface * light + accent * pattern.b, 1.0);
}
