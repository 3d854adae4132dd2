#import "dev/rowlock/jme/Light.glsllib"

uniform sampler2DArray m_Stone;
uniform sampler2D m_Fog;

in vec3 stone;
in vec3 light;
in vec3 color;
flat in vec3 accent;
#ifdef FOGGED
in vec2 fogPlace;
#endif
#ifdef OVERHEAD
in vec2 fromSubject;
#endif

out vec4 outFragColor;

// The colour that a view is cleared to, so that fog does not show where the terrain ends.
const vec3 VOID = vec3(5.0, 6.0, 12.0) / 255.0;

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
    #ifdef OVERHEAD
    // Camera.platformOpacity, for each pixel.
    outFragColor.a = clamp(0.1 + 0.3 * (length(fromSubject) - 3.0), 0.1, 0.85);
    #endif
    #ifdef FOGGED
    float clarity = textureLod(m_Fog, fogPlace, 0.0).a;
    outFragColor.rgb = mix(VOID, outFragColor.rgb, clarity);
    #ifdef OVERHEAD
    outFragColor.a *= clarity;
    #endif
    #endif
}
