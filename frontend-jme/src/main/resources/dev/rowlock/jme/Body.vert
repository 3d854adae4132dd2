#import "dev/rowlock/jme/Light.glsllib"

uniform mat4 m_Projection;
uniform vec2 m_Seconds;

in vec3 inPosition;
in vec3 inNormal;
in vec3 inColor;
// Whether it takes the tint, how much it glows, its turns a second, and how near the top's edge it is.
in vec4 inTexCoord;
// The instance: x, y, heading and scale; then tint and flash; then elevation and how well it is seen.
in vec4 inTexCoord2;
in vec4 inTexCoord3;
in vec4 inTexCoord4;

// Without centroid, a smoothed edge reads these from outside a thin face, and sparkles.
centroid out vec3 color;
centroid out float edge;

const vec3 SUN = vec3(-0.5, -0.35, 0.79);

void main() {
    float angle = inTexCoord2.z + 6.2831853 * fract(inTexCoord.z * m_Seconds.x);
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec3 place = vec3(turn * inPosition.xy, inPosition.z) * inTexCoord2.w + vec3(inTexCoord2.xy, inTexCoord4.x);
    vec3 normal = vec3(turn * inNormal.xy, inNormal.z);

    vec3 light = lightAt(vec3(place.xy + normal.xy, 0.25));
    light *= (0.62 + 0.55 * dot(normal, SUN)) * mix(0.6, 1.0, min(3.0 * inPosition.z, 1.0));
    vec3 paint = mix(inColor, inTexCoord3.rgb, inTexCoord.x);
    color = mix(paint * mix(light, vec3(1.1), inTexCoord.y), vec3(1.0), inTexCoord3.a) * inTexCoord4.y;
    edge = inTexCoord.w * inTexCoord4.y;
    gl_Position = m_Projection * vec4(place, 1.0);
}
