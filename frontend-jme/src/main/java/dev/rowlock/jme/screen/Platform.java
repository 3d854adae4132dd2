package dev.rowlock.jme.screen;

import dev.rowlock.jme.input.Gamepads;
import dev.rowlock.jme.input.KeyNames;
import dev.rowlock.jme.settings.Quality;
import dev.rowlock.jme.sound.Speaker;

/**
 * The machine that the screens run on.
 *
 * @param quality what suits its graphics, until the player chooses
 */
public record Platform(Desktop desktop, Gamepads gamepads, Speaker speaker, KeyNames keyNames, Quality quality) {}
