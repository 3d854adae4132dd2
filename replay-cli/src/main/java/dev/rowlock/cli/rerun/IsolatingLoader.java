package dev.rowlock.cli.rerun;

import dev.rowlock.net.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Defines its own copy of every class but the JDK's, the libraries' and those through which a re-run reports. */
final class IsolatingLoader extends ClassLoader {
    static final String ISOLATED_PACKAGE = Stage.class.getPackageName() + ".isolated.";

    private static final ClassLoader PROGRAM = IsolatingLoader.class.getClassLoader();
    private static final List<String> SHARED_LIBRARIES =
            List.of("tools.jackson.", "com.fasterxml.jackson.", "org.agrona.");
    private static final List<String> SHARED_CLASSES = Stream.of(
                    Stage.class, Take.class, Write.class, Place.class, Bytes.class)
            .map(Class::getName)
            .toList();

    private final ClassLoader game;

    IsolatingLoader(ClassLoader game) {
        super(getPlatformClassLoader());
        this.game = game;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (SHARED_CLASSES.contains(name) || SHARED_LIBRARIES.stream().anyMatch(name::startsWith)) {
            return PROGRAM.loadClass(name);
        }
        byte[] original = bytecodeOf(name);
        byte[] bytecode = name.startsWith(ISOLATED_PACKAGE) ? original : StoreRewriter.rewrite(original);
        return defineClass(name, bytecode, 0, bytecode.length);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return ownerOf(name).getResource(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        return ownerOf(name).getResources(name);
    }

    // A game's jar may hold another build of a bundled game, but always runs on this program's sim-core.
    private ClassLoader ownerOf(String resource) {
        return !resource.startsWith("dev/rowlock/sim/") && game.getResource(resource) != null ? game : PROGRAM;
    }

    private byte[] bytecodeOf(String name) throws ClassNotFoundException {
        String resource = name.replace('.', '/') + ".class";
        try (InputStream in = ownerOf(resource).getResourceAsStream(resource)) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
