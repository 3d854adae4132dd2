// In tiles from the origin, with x along the way that it points.
in vec2 point;
// The length; half a lane's width, or minus half a sector's angle; and the share that is filled.
flat in vec3 form;
flat in vec4 color;

out vec4 outFragColor;

void main() {
    bool isLane = form.y >= 0.0;
    float reach = isLane ? point.x : length(point);
    float aside = isLane
        ? min(form.y - abs(point.y), point.x)
        : reach * sin(clamp(-form.y - atan(abs(point.y), point.x), -1.5, 1.5));
    float inside = min(aside, form.x - reach);
    float edge = 1.0 - smoothstep(0.06, 0.1, inside);
    float filled = 1.0 - smoothstep(-0.04, 0.0, reach - form.z * form.x);
    float cover = max(edge, 0.14 + 0.16 * exp(-3.0 * max(inside, 0.0)) + 0.3 * filled);
    outFragColor = vec4(color.rgb, 1.0) * color.a * cover * smoothstep(0.0, 0.03, inside);
}
