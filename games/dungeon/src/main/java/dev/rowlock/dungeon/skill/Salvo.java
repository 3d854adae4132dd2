package dev.rowlock.dungeon.skill;

import dev.rowlock.dungeon.weapon.Armoury;
import dev.rowlock.dungeon.weapon.Behaviour;
import dev.rowlock.dungeon.weapon.WeaponSpec;
import dev.rowlock.sim.content.ContentException;

/**
 * A volley whose weapon has been found.
 *
 * @param number the weapon's, in the armoury
 */
public record Salvo(Volley volley, int number, WeaponSpec weapon, Behaviour.Flying flight) {
    static Salvo of(Volley volley, Armoury armoury, String place) {
        int number = armoury.weapons.resolve(ClassesSpec.FILE, place + ".weapon", volley.weapon());
        WeaponSpec weapon = armoury.weapons.get(number);
        if (weapon.behaviour() instanceof Behaviour.Flying flight) {
            return new Salvo(volley, number, weapon, flight);
        }
        throw new ContentException(
                ClassesSpec.FILE, place + ".weapon", "it must be a weapon whose shots fly, not one that lands at once");
    }
}
