#import "dev/rowlock/jme/Bullet.glsllib"

// In radii of the body.
in vec2 point;
// One over the square of the halo's reach, the sharpness of edges, and whether it has a dark rim.
flat in vec3 form;
flat in vec4 color;

out vec4 outFragColor;

void main() {
    float square = dot(point, point);
    outFragColor = bullet(square, color.rgb, form.y, form.z, max(1.0 - square * form.x, 0.0)) * color.a;
}
