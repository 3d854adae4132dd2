package dev.rowlock.cli.games;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/**
 * Lends a game's jar the JDK and the library, and hides the rest of this program. Another build of a
 * bundled game has the same class and resource names, and must get its own.
 */
final class LibraryOnlyLoader extends ClassLoader {
    private static final List<String> LENT_PACKAGES =
            List.of("dev.rowlock.sim.", "tools.jackson.", "com.fasterxml.jackson.");

    private LibraryOnlyLoader() {
        super(getPlatformClassLoader());
    }

    /** The loader stays open, as a game's classes are needed until the process ends. */
    static ClassLoader loaderFor(Path jar) throws MalformedURLException {
        return new URLClassLoader(new URL[] {jar.toUri().toURL()}, new LibraryOnlyLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (LENT_PACKAGES.stream().noneMatch(name::startsWith)) {
            throw new ClassNotFoundException(name);
        }
        return LibraryOnlyLoader.class.getClassLoader().loadClass(name);
    }
}
