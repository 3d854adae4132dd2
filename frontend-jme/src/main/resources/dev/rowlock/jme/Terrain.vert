#import "dev/rowlock/jme/Light.glsllib"

uniform mat4 m_Projection;

in vec3 inPosition;
in vec3 inTexCoord;
// Where the light is read, and how much of it the face takes.
in vec3 inTexCoord2;
in vec3 inColor;
in vec3 inTexCoord3;

out vec3 stone;
out vec3 light;
out vec3 color;
flat out vec3 accent;

void main() {
    stone = inTexCoord;
    #ifdef FINE_LIGHT
    light = inTexCoord2;
    #else
    light = lightAt(inTexCoord2);
    #endif
    color = inColor;
    accent = inTexCoord3;
    gl_Position = m_Projection * vec4(inPosition, 1.0);
}
