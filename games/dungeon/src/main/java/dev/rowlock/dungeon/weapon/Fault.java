package dev.rowlock.dungeon.weapon;

/** Why a loadout is not allowed. */
public enum Fault {
    /** It is allowed. */
    NONE(""),
    /** A number that the content does not define. */
    UNKNOWN("It holds something that this match's content does not define."),
    /** The first slot is empty. */
    UNARMED("The first slot needs a weapon."),
    /** Both slots hold one weapon. */
    DUPLICATE("The other slot already holds this weapon."),
    /** A mod is on a weapon that cannot take it, or on none. */
    MISFIT("The mod does not fit the weapon."),
    /** Something needs more renown. */
    LOCKED("It takes more renown to unlock."),
    /** A mod or perk was chosen in a normalised run. */
    NORMALISED("A normalised run allows no mods or perks.");

    private final String sentence;

    Fault(String sentence) {
        this.sentence = sentence;
    }

    /** What to tell the player. */
    public String sentence() {
        return sentence;
    }
}
