package dev.rowlock.jme.sound;

import dev.rowlock.sim.look.Sound;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/** Plays through a ring of OpenAL sources, in which a new sound takes over the oldest. */
final class OpenAlSpeaker implements Speaker {
    private final long device;
    private final long context;
    private final int[] sources = new int[48];
    private final IdentityHashMap<Sound, Integer> buffers = new IdentityHashMap<>();
    private int next;

    private OpenAlSpeaker(long device, long context) {
        this.device = device;
        this.context = context;
        ALC10.alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        AL10.alGenSources(sources);
    }

    static Optional<Speaker> open() {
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
        int source = sources[next];
        next = (next + 1) % sources.length;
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

    private static int upload(Sound sound) {
        int buffer = AL10.alGenBuffers();
        AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, Synthesiser.render(sound), Synthesiser.SAMPLES_PER_SECOND);
        return buffer;
    }
}
