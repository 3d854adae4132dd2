uniform mat4 m_Projection;

in vec4 inPosition;
in vec4 inTexCoord;
in vec4 inColor;

out vec2 point;
flat out vec3 form;
flat out vec4 color;

void main() {
    point = inTexCoord.xy;
    form = vec3(inTexCoord.zw, inPosition.w);
    color = inColor.bgra;
    gl_Position = m_Projection * vec4(inPosition.xyz, 1.0);
}
