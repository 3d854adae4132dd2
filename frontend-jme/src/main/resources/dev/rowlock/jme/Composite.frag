uniform sampler2D m_Source;
uniform sampler2D m_Bloom;

in vec2 point;

out vec4 outFragColor;

void main() {
    vec3 picture = texelFetch(m_Source, ivec2(gl_FragCoord.xy), 0).rgb;
    vec3 bloom = 0.5 * textureLod(m_Bloom, point, 0.0).rgb;
    outFragColor = vec4(picture + bloom * (1.0 - picture), 1.0);
}
