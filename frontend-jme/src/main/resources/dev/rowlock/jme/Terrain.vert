uniform mat4 m_Projection;
uniform vec4 m_LightArea;

in vec3 inPosition;
in vec3 inTexCoord;
in vec2 inTexCoord2;
in vec3 inColor;
in vec3 inTexCoord3;

out vec3 stone;
out vec2 lit;
out vec3 color;
flat out vec3 accent;

void main() {
    stone = inTexCoord;
    lit = (inTexCoord2 - m_LightArea.xy) * m_LightArea.zw + 0.5;
    color = inColor;
    accent = inTexCoord3;
    gl_Position = m_Projection * vec4(inPosition, 1.0);
}
