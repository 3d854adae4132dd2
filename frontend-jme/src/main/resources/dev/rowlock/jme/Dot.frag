#import "dev/rowlock/jme/Bullet.glsllib"

// The square's side in radii, the sharpness of edges, and whether it has a dark rim.
flat in vec3 form;
flat in vec3 color;

out vec4 outFragColor;

void main() {
    vec2 point = (gl_PointCoord - 0.5) * form.x;
    outFragColor = bullet(dot(point, point), color, form.y, form.z, 0.0);
}
