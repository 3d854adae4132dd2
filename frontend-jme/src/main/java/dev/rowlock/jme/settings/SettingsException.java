package dev.rowlock.jme.settings;

import dev.rowlock.sim.PlainText;

/** Why a file holds no settings, as words that follow its name, and what to do about it. */
final class SettingsException extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_CAUSE_LENGTH = 160;

    final String remedy;

    SettingsException(String cause, String remedy) {
        super(cause);
        this.remedy = remedy;
    }

    /** The cause may quote the file, so it is made plain and cut short. */
    static SettingsException damaged(String cause) {
        String shown = cause.length() > MAX_CAUSE_LENGTH ? cause.substring(0, MAX_CAUSE_LENGTH) + "..." : cause;
        return new SettingsException("is damaged (" + PlainText.of(shown) + ")", "mend or delete it");
    }
}
