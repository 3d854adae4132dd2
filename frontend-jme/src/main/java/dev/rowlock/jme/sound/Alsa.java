package dev.rowlock.jme.sound;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Linux's sound library, which OpenAL falls back on, and which prints eight lines if there is no sound card. */
final class Alsa {
    private Alsa() {}

    static void silenceErrors() {
        if (Platform.get() != Platform.LINUX) {
            return;
        }
        // It is never unloaded, or the handler would be forgotten.
        long library = DynamicLinkLoader.dlopen("libasound.so.2", DynamicLinkLoader.RTLD_LAZY);
        if (library == 0) {
            return;
        }
        long setHandler = DynamicLinkLoader.dlsym(library, "snd_lib_error_set_handler");
        // A handler is a variadic C function, which Java cannot supply. This one ignores its arguments.
        long doNothing = DynamicLinkLoader.dlsym(library, "snd_asoundlib_version");
        if (setHandler != 0) {
            JNI.invokePI(doNothing, setHandler);
        }
    }
}
