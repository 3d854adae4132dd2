package dev.rowlock.cli.play;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Objects;

/** The jars in {@code lib/window} beside the command's own. They are off the class path so that it starts sooner. */
final class WindowJars {
    private WindowJars() {}

    /** A loader of the class path and then of those jars, if there are any. */
    static ClassLoader loader() {
        try {
            URL own = WindowJars.class.getProtectionDomain().getCodeSource().getLocation();
            var folder = new File(new File(own.toURI()).getParentFile(), "lib/window");
            File[] jars = Objects.requireNonNullElse(folder.listFiles(), new File[0]);
            var urls = new URL[jars.length];
            for (int i = 0; i < jars.length; i++) {
                urls[i] = jars[i].toURI().toURL();
            }
            return new URLClassLoader(urls, WindowJars.class.getClassLoader());
        } catch (URISyntaxException | MalformedURLException e) {
            throw new IllegalStateException(e);
        }
    }
}
