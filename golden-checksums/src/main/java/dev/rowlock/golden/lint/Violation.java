package dev.rowlock.golden.lint;

/**
 * One line of a game that breaks one rule.
 *
 * @param file the source file below its source root, such as {@code com/example/Court.java}
 * @param line counted from 1, or 0 if the class was compiled without line numbers
 * @param rule what kind of fault it is, and what to use instead
 * @param problem what the line does, as a clause such as "calls System.nanoTime"
 */
public record Violation(String file, int line, Rule rule, String problem) {
    /** The whole report of it, which begins with {@code file:line:} as a compiler's does. */
    @Override
    public String toString() {
        return file + ":" + line + ": " + problem + "; " + rule.advice() + ". [" + rule.id() + "]";
    }
}
