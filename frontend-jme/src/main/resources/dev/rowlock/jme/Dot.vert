uniform mat4 m_Projection;

// Its w says whether there is a dark rim.
in vec4 inPosition;
// The radius in pixels, and how many radii the square reaches from its middle.
in vec4 inTexCoord;
in vec4 inColor;

flat out vec3 form;
flat out vec3 color;

void main() {
    form = vec3(2.0 * inTexCoord.y, 0.4 * inTexCoord.x, inPosition.w);
    color = inColor.bgr;
    gl_PointSize = 2.0 * inTexCoord.x * inTexCoord.y;
    gl_Position = m_Projection * vec4(inPosition.xyz, 1.0);
}
