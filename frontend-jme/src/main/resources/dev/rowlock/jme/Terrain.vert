#import "dev/rowlock/jme/Light.glsllib"

uniform mat4 m_Projection;
uniform vec2 m_Seconds;
uniform vec4 m_FogArea;
// Where the camera looks, and the elevation above which a platform is overhead.
uniform vec4 m_Subject;

in vec3 inPosition;
// The place in the texture, its layer, and whether it flows.
in vec4 inTexCoord;
// Where the light is read, how much of it the face takes, and the elevation of its platform's top.
in vec4 inTexCoord2;
in vec3 inColor;
in vec3 inTexCoord3;

out vec3 stone;
out vec3 light;
out vec3 color;
flat out vec3 accent;
#ifdef FOGGED
out vec2 fogPlace;
#endif
#ifdef OVERHEAD
out vec2 fromSubject;
#endif

// How far up the screen a tile of height carries, in tiles of ground.
const float LEAN = 0.65;

void main() {
    vec2 swirl = 0.035 * sin(1.3 * inPosition.yx + 0.9 * m_Seconds.x) + fract(0.02 * m_Seconds.x);
    stone = vec3(inTexCoord.xy + inTexCoord.w * swirl, inTexCoord.z);
    #ifdef FINE_LIGHT
    light = inTexCoord2.xyz;
    #else
    light = lightAt(inTexCoord2.xyz);
    #endif
    color = inColor;
    accent = inTexCoord3;
    gl_Position = m_Projection * vec4(inPosition, 1.0);

    #ifdef FOGGED
    // A side is seen as well as the floor just in front of it.
    fogPlace = (mix(inPosition.xy, inTexCoord2.xy, 0.15) - m_FogArea.xy) * m_FogArea.z;
    #endif
    #ifdef UNDERFOOT
    gl_Position = inTexCoord2.w > m_Subject.w ? vec4(2.0, 2.0, 2.0, 1.0) : gl_Position;
    #endif
    #ifdef OVERHEAD
    gl_Position = inTexCoord2.w > m_Subject.w ? gl_Position : vec4(2.0, 2.0, 2.0, 1.0);
    fromSubject = inPosition.xy - m_Subject.xy - vec2(0.0, LEAN * (inPosition.z - m_Subject.z));
    #endif
}
