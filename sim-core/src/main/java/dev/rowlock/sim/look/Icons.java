package dev.rowlock.sim.look;

import static dev.rowlock.sim.look.Outline.line;
import static dev.rowlock.sim.look.Outline.mirrored;
import static dev.rowlock.sim.look.Outline.polygon;
import static dev.rowlock.sim.look.Outline.star;

/** Icons that many games need. */
public final class Icons {
    /** A long blade. */
    public static final Icon SWORD = Icon.of('/', mirrored(0, -1.3, 0.2, -1, 0.2, 0.5))
            .lit(Outline.of(0, -1.3, -0.2, -1, -0.2, 0.5, 0, 0.5))
            .shaded(box(-0.5, 0.5, 0.5, 0.7), box(-0.11, 0.7, 0.11, 1.1), disc(0, 1.12, 0.17))
            .turned(0.125);

    /** A short, broad blade. */
    public static final Icon DAGGER = Icon.of('-', mirrored(0, -1.1, 0.28, -0.1, 0.16, 0.25))
            .lit(Outline.of(0, -1.1, -0.28, -0.1, -0.16, 0.25, 0, 0.25))
            .shaded(box(-0.36, 0.25, 0.36, 0.42), box(-0.13, 0.42, 0.13, 1))
            .turned(0.125);

    /** A handgun. */
    public static final Icon PISTOL = Icon.of(
                    'r', Outline.of(-0.6, -0.2, 0.1, -0.2, 0.1, 0.15, -0.2, 0.15, -0.3, 0.7, -0.8, 0.7))
            .lit(box(-0.75, -0.55, 0.9, -0.15))
            .shaded(box(-0.55, -0.42, -0.1, -0.3));

    /** A long gun. */
    public static final Icon RIFLE = Icon.of(
                    '=', Outline.of(-1.15, -0.15, 0.5, -0.2, 0.5, 0.12, -0.6, 0.12, -1.15, 0.4))
            .lit(box(0, -0.16, 1.25, 0), box(-0.4, -0.42, 0.2, -0.26))
            .shaded(Outline.of(-0.15, 0.12, 0.15, 0.12, 0.22, 0.55, -0.05, 0.55))
            .turned(-0.09);

    /** A rod with a stone at its head. */
    public static final Icon STAFF = Icon.of('|', box(-0.09, -0.5, 0.09, 1.25), mirrored(0.4, -0.75, 0.1, -0.25))
            .lit(disc(0, -0.85, 0.3))
            .turned(0.125);

    /** Three shots that fan out. */
    public static final Icon SPREAD = Icon.of(
                    'W',
                    line(0, 0.9, 0, -0.5, 0.16),
                    line(-0.2, 0.8, -0.7, -0.3, 0.16),
                    line(0.2, 0.8, 0.7, -0.3, 0.16))
            .lit(disc(0, -0.7, 0.24), disc(-0.74, -0.42, 0.24), disc(0.74, -0.42, 0.24));

    /** A cartridge. */
    public static final Icon BULLET = Icon.of('i', box(-0.32, -0.25, 0.32, 0.9))
            .lit(mirrored(0, -1, 0.2, -0.72, 0.3, -0.33))
            .shaded(box(-0.32, 0.6, 0.32, 0.72));

    /** A ball with a lit fuse. */
    public static final Icon BOMB = Icon.of('o', disc(-0.12, 0.22, 0.72), line(0.2, -0.2, 0.52, -0.55, 0.3))
            .lit(star(5, 0.34, 0.14).moved(0.66, -0.68), disc(-0.38, -0.02, 0.15));

    /** A spinning, bladed wheel. */
    public static final Icon BLADES = Icon.of('*', star(6, 1, 0.55)).shaded(disc(0, 0, 0.36));

    /** A glass ball. */
    public static final Icon ORB = Icon.of('O', disc(0, 0, 0.8)).lit(disc(-0.26, -0.28, 0.24));

    /** A sight's ring and cross. */
    public static final Icon TARGET = Icon.of('+', disc(0, 0, 0.75))
            .shaded(disc(0, 0, 0.56))
            .lit(line(-1, 0, 1, 0, 0.14), line(0, -1, 0, 1, 0.14));

    /** A pointed shield. */
    public static final Icon SHIELD = Icon.of(')', mirrored(0, -0.95, 0.8, -0.7, 0.75, 0.15, 0.45, 0.65, 0, 1))
            .lit(Outline.of(0, -0.7, -0.58, -0.52, -0.54, 0.1, -0.3, 0.5, 0, 0.72));

    /** A closed helmet. */
    public static final Icon HELMET = Icon.of('^', mirrored(0, -0.95, 0.5, -0.78, 0.78, -0.3, 0.78, 0.6, 0.25, 0.92))
            .shaded(box(-0.58, -0.2, 0.58, 0.08), box(-0.13, 0, 0.13, 0.92));

    /** A breastplate. */
    public static final Icon ARMOUR = Icon.of(
                    '[', mirrored(0, -0.5, 0.35, -0.85, 0.95, -0.6, 0.9, -0.1, 0.58, -0.15, 0.5, 0.85))
            .shaded(box(-0.53, 0.42, 0.53, 0.6))
            .lit(polygon(4, 0.22).moved(0, -0.05));

    /** A boot. */
    public static final Icon BOOT = Icon.of(
                    'L', Outline.of(-0.6, -0.8, 0.15, -0.8, 0.15, 0.1, 0.85, 0.42, 0.9, 0.8, -0.65, 0.8))
            .lit(box(-0.7, -0.9, 0.25, -0.55))
            .shaded(box(-0.65, 0.64, 0.9, 0.85));

    /** A ring with a stone. */
    public static final Icon RING = Icon.of('o', disc(0, 0.28, 0.66))
            .shaded(disc(0, 0.28, 0.44))
            .lit(mirrored(0.22, -0.95, 0.4, -0.68, 0, -0.25));

    /** A pendant on a chain. */
    public static final Icon AMULET = Icon.of(
                    '"', line(-0.7, -0.9, 0, 0.1, 0.12), line(0.7, -0.9, 0, 0.1, 0.12), disc(0, 0.42, 0.54))
            .lit(polygon(4, 0.32).moved(0, 0.42));

    /** A corked flask. */
    public static final Icon POTION = Icon.of('!', disc(0, 0.32, 0.66), box(-0.2, -0.7, 0.2, 0))
            .lit(box(-0.3, -0.92, 0.3, -0.66), disc(-0.26, 0.14, 0.15));

    /** A written sheet. */
    public static final Icon SCROLL = Icon.of('?', box(-0.6, -0.7, 0.6, 0.7))
            .lit(box(-0.8, -0.92, 0.8, -0.62), box(-0.8, 0.62, 0.8, 0.92))
            .shaded(box(-0.38, -0.35, 0.38, -0.23), box(-0.38, -0.06, 0.38, 0.06), box(-0.38, 0.23, 0.1, 0.35));

    /** A cut stone. */
    public static final Icon GEM = Icon.of('$', mirrored(0.5, -0.7, 0.95, -0.2, 0, 0.9))
            .lit(mirrored(0.25, -0.7, 0.42, -0.2))
            .shaded(Outline.of(0.42, -0.2, 0.95, -0.2, 0, 0.9));

    /** A chest with a clasp. */
    public static final Icon CHEST = Icon.of('&', mirrored(0.65, -0.7, 0.9, -0.35, 0.9, 0.7))
            .shaded(box(-0.9, -0.15, 0.9, 0))
            .lit(box(-0.16, -0.28, 0.16, 0.22));

    /** A prize cup. */
    public static final Icon TROPHY = Icon.of('Y', mirrored(0.85, -0.85, 0.6, -0.1, 0.14, 0.22, 0.14, 0.6, 0.55, 0.9))
            .lit(star(5, 0.34, 0.15).turned(-0.25).moved(0, -0.42));

    /** A heart. */
    public static final Icon HEART = Icon.of(
                    '+', disc(-0.43, -0.32, 0.5), disc(0.43, -0.32, 0.5), mirrored(0, -0.3, 0.82, 0, 0, 0.9))
            .lit(disc(-0.5, -0.42, 0.15));

    /** A skull. */
    public static final Icon SKULL = Icon.of('%', disc(0, -0.18, 0.76), box(-0.42, 0.3, 0.42, 0.9))
            .shaded(disc(-0.32, -0.1, 0.22), disc(0.32, -0.1, 0.22), mirrored(0, 0.18, 0.12, 0.42));

    /** A bolt of lightning. */
    public static final Icon BOLT =
            Icon.of('z', Outline.of(0.35, -1, -0.65, 0.15, -0.08, 0.15, -0.35, 1, 0.65, -0.22, 0.08, -0.22));

    /** A flame. */
    public static final Icon FLAME = Icon.of(
                    '^', disc(0, 0.32, 0.64), Outline.of(-0.62, 0.2, -0.55, -0.45, -0.28, -0.2, 0.1, -1, 0.62, 0.15))
            .lit(disc(0, 0.52, 0.3), mirrored(0, -0.12, 0.27, 0.4));

    /** A crystal of ice. */
    public static final Icon FROST = Icon.of('*', star(6, 1, 0.28).turned(0.25)).lit(polygon(6, 0.34));

    /** A drop of liquid. */
    public static final Icon DROP =
            Icon.of(',', disc(0, 0.32, 0.62), mirrored(0, -1, 0.55, 0.04)).lit(disc(-0.22, 0.36, 0.15));

    /** A spider's web. */
    public static final Icon WEB =
            Icon.of('#', star(8, 1, 0.72)).shaded(star(8, 0.78, 0.55)).lit(star(8, 0.95, 0.14));

    /** Two chevrons, for speed. */
    public static final Icon DASH =
            Icon.of('>', chevron().moved(-0.4, 0)).lit(chevron().moved(0.4, 0));

    /** An arrow that points up. */
    public static final Icon ARROW = Icon.of('^', mirrored(0, -0.95, 0.8, 0, 0.3, 0, 0.3, 0.9));

    /** A five-pointed star. */
    public static final Icon STAR =
            Icon.of('*', star(5, 1, 0.45)).lit(star(5, 0.45, 0.2)).turned(-0.25);

    /** An explosion. */
    public static final Icon BLAST = Icon.of('X', star(9, 1, 0.55)).lit(star(7, 0.52, 0.28));

    /** A machine with four rotors. */
    public static final Icon DRONE = Icon.of('x', line(-0.6, -0.6, 0.6, 0.6, 0.2), line(-0.6, 0.6, 0.6, -0.6, 0.2))
            .lit(disc(-0.62, -0.62, 0.3), disc(0.62, -0.62, 0.3), disc(-0.62, 0.62, 0.3), disc(0.62, 0.62, 0.3))
            .shaded(polygon(6, 0.36));

    /** A head and shoulders. */
    public static final Icon PERSON =
            Icon.of('@', mirrored(0.3, 0.1, 0.72, 0.35, 0.82, 0.9)).lit(disc(0, -0.45, 0.45));

    /** A pennant on a pole. */
    public static final Icon FLAG =
            Icon.of('F', Outline.of(-0.5, -0.9, 0.85, -0.42, -0.5, 0.1)).lit(box(-0.68, -0.95, -0.5, 0.95));

    /** A padlock. */
    public static final Icon LOCK = Icon.of('8', disc(0, -0.4, 0.52))
            .shaded(disc(0, -0.4, 0.3))
            .lit(box(-0.7, -0.2, 0.7, 0.88))
            .shaded(box(-0.1, 0.12, 0.1, 0.58));

    /** A tick, for what is done. */
    public static final Icon CHECK =
            Icon.of('v', Outline.of(-0.9, 0.1, -0.6, -0.2, -0.25, 0.15, 0.62, -0.75, 0.92, -0.45, -0.25, 0.75));

    private static final int DISC_SIDES = 24;

    private Icons() {}

    private static Outline disc(double x, double y, double radius) {
        return polygon(DISC_SIDES, radius).moved(x, y);
    }

    private static Outline box(double left, double top, double right, double bottom) {
        return Outline.of(left, top, right, top, right, bottom, left, bottom);
    }

    private static Outline chevron() {
        return Outline.of(-0.5, -0.75, -0.05, -0.75, 0.55, 0, -0.05, 0.75, -0.5, 0.75, 0.1, 0);
    }
}
