package dev.rowlock.jme.sound;

import dev.rowlock.sim.look.Sound;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTReopenDevice;

/** Plays through a ring of OpenAL sources, and cuts a sound short only when all of them are busy. */
final class OpenAlSpeaker implements Speaker {
    private static final long REOPEN_EVERY_NANOS = 2_000_000_000;

    private final long device;
    private final long context;
    private final int[] sources = new int[48];
    // By value, since every match declares its sounds anew.
    private final Map<Sound, Integer> buffers = new HashMap<>();
    private final boolean canReopen;
    private long reopenedNanos = System.nanoTime();
    private int next;

    private OpenAlSpeaker(long device, long context) {
        this.device = device;
        this.context = context;
        ALC10.alcMakeContextCurrent(context);
        ALCCapabilities capabilities = ALC.createCapabilities(device);
        AL.createCapabilities(capabilities);
        canReopen = capabilities.ALC_EXT_disconnect && capabilities.ALC_SOFT_reopen_device;
        AL10.alGenSources(sources);
    }

    static Optional<Speaker> open() {
        Alsa.silenceErrors();
        long device = ALC10.alcOpenDevice((ByteBuffer) null);
        if (device == 0) {
            return Optional.empty();
        }
        long context = ALC10.alcCreateContext(device, (IntBuffer) null);
        if (context == 0) {
            ALC10.alcCloseDevice(device);
            return Optional.empty();
        }
        return Optional.of(new OpenAlSpeaker(device, context));
    }

    @Override
    public void play(Sound sound, float volume, float pan) {
        reopenIfUnplugged();
        int source = takeSource();
        AL10.alSourceStop(source);
        AL10.alSourcei(source, AL10.AL_BUFFER, buffers.computeIfAbsent(sound, OpenAlSpeaker::upload));
        AL10.alSourcef(source, AL10.AL_GAIN, volume);
        AL10.alSource3f(source, AL10.AL_POSITION, pan, 0, (float) -Math.sqrt(1 - pan * pan));
        AL10.alSourcePlay(source);
    }

    @Override
    public void close() {
        AL10.alDeleteSources(sources);
        buffers.values().forEach(AL10::alDeleteBuffers);
        ALC10.alcMakeContextCurrent(0);
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }

    /** OpenAL stays silent for good once its device is gone, as when headphones are pulled out. */
    private void reopenIfUnplugged() {
        if (canReopen
                && System.nanoTime() - reopenedNanos > REOPEN_EVERY_NANOS
                && ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) == ALC10.ALC_FALSE) {
            reopenedNanos = System.nanoTime();
            SOFTReopenDevice.alcReopenDeviceSOFT(device, (ByteBuffer) null, (IntBuffer) null);
        }
    }

    private int takeSource() {
        for (int tried = 0; tried < sources.length && isPlaying(sources[next]); tried++) {
            next = (next + 1) % sources.length;
        }
        int source = sources[next];
        next = (next + 1) % sources.length;
        return source;
    }

    private static boolean isPlaying(int source) {
        return AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
    }

    private static int upload(Sound sound) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, Synthesiser.render(sound), Synthesiser.SAMPLES_PER_SECOND);
        return buffer;
    }
}
