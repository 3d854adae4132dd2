#import "dev/rowlock/jme/Light.glsllib"

uniform sampler2DArray m_Stone;

in vec3 stone;
in vec3 light;
in vec3 color;
flat in vec3 accent;

out vec4 outFragColor;

void main() {
    // Red is half the brightness, green the share of the accent colour, and blue how much that glows.
    vec3 pattern = texture(m_Stone, stone).rgb;
    vec3 surface = mix(color, accent, pattern.g) * 2.0 * pattern.r;
    #ifdef FINE_LIGHT
    surface *= lightAt(light);
    #else
    surface *= light;
    #endif
    outFragColor = vec4(surface + accent * pattern.b, 1.0);
}
