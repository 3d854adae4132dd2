uniform sampler2D m_Glyphs;

in vec2 point;
// A box: half its size, its corners' radius, and its edge: 0 fills, above 0 outlines, below 0 blurs.
// A glyph has x = -1. An arrow has x = -2, and its size in y. All are in pixels.
flat in vec4 form;
in vec4 color;

out vec4 outFragColor;

float box() {
    vec2 corner = abs(point) - form.xy + form.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
    if (form.w < 0.0) {
        return 1.0 - smoothstep(form.w, -form.w, outside);
    }
    float hollow = form.w > 0.0 ? clamp(0.5 + outside + form.w, 0.0, 1.0) : 1.0;
    return clamp(0.5 - outside, 0.0, 1.0) * hollow;
}

float arrow() {
    float outside = max(0.866 * abs(point.y) + 0.5 * point.x, -point.x) - 0.5;
    return clamp(0.5 - outside * form.y, 0.0, 1.0);
}

float glyph() {
    // Light strokes on a dark ground look thinner than they are.
    float ink = textureLod(m_Glyphs, point, 0.0).a;
    return ink * (1.5 - 0.5 * ink);
}

void main() {
    float cover = form.x >= 0.0 ? box() : form.x > -1.5 ? glyph() : arrow();
    outFragColor = vec4(color.rgb, 1.0) * color.a * cover;
}
