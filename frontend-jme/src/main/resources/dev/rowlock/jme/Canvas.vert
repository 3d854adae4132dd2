uniform vec2 m_Pixels;

in vec4 inPosition;
in vec4 inTexCoord;
in vec4 inColor;

out vec2 point;
flat out vec4 form;
out vec4 color;

void main() {
    point = inTexCoord.xy;
    form = vec4(inTexCoord.zw, inPosition.zw);
    color = inColor.bgra;
    gl_Position = vec4((inPosition.xy / m_Pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
