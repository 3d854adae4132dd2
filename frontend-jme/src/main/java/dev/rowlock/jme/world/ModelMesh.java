package dev.rowlock.jme.world;

import com.jme3.math.Vector3f;
import com.jme3.scene.VertexBuffer;
import dev.rowlock.jme.gpu.CountedMesh;
import dev.rowlock.sim.look.Model;
import dev.rowlock.sim.look.Outline.Point;
import dev.rowlock.sim.look.Part;
import java.util.List;

/** Extrudes a model's parts into flat-shaded faces. Body.vert says what the attributes hold. */
final class ModelMesh {
    private final MeshBuilder mesh = new MeshBuilder();

    private ModelMesh() {}

    static CountedMesh of(Model model) {
        var solid = new ModelMesh();
        model.parts().forEach(solid::add);
        return solid.mesh.build();
    }

    private void add(Part part) {
        List<Point> corners = part.outline().corners();
        Point centre = part.outline().centre();
        var apex = new Vector3f(centre.x(), centre.y(), part.top());
        for (int i = 0; i < corners.size(); i++) {
            Point from = corners.get(i);
            Point to = corners.get((i + 1) % corners.size());
            var fromFoot = new Vector3f(from.x(), from.y(), part.bottom());
            var toFoot = new Vector3f(to.x(), to.y(), part.bottom());
            Vector3f fromTop =
                    apex.clone().interpolateLocal(fromFoot, part.taper()).setZ(part.top());
            Vector3f toTop = apex.clone().interpolateLocal(toFoot, part.taper()).setZ(part.top());

            Vector3f normal =
                    toFoot.subtract(fromFoot).cross(fromTop.subtract(fromFoot)).normalize();
            for (Vector3f corner : List.of(toTop, fromTop, fromFoot, toFoot)) {
                vertex(part, corner, normal, 0);
            }
            mesh.face(4);
            if (part.taper() > 0) {
                vertex(part, apex, Vector3f.UNIT_Z, 0);
                vertex(part, fromTop, Vector3f.UNIT_Z, 1);
                vertex(part, toTop, Vector3f.UNIT_Z, 1);
                mesh.face(3);
            }
        }
    }

    private void vertex(Part part, Vector3f place, Vector3f normal, float edge) {
        mesh.put(VertexBuffer.Type.Position, place.x, place.y, place.z)
                .put(VertexBuffer.Type.Normal, normal.x, normal.y, normal.z)
                .putColor(VertexBuffer.Type.Color, part.color(), 1)
                .put(
                        VertexBuffer.Type.TexCoord,
                        part.color() == Part.TINT ? 1 : 0,
                        part.glow(),
                        part.turnsPerSecond(),
                        edge);
    }
}
