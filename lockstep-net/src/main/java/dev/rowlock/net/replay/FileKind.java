package dev.rowlock.net.replay;

/** The files that are made of blocks. Each starts with 0x89, a word and a line feed, which a transfer as text would mangle. */
enum FileKind {
    /** The word is "REPLAY". */
    REPLAY(0x0A59_414C_5045_5289L, "replay", ".replay"),
    /** The word is "DESYNC". */
    BUNDLE(0x0A43_4E59_5345_4489L, "desync bundle", ".desync");

    final long magic;
    final String noun;
    final String extension;

    FileKind(long magic, String noun, String extension) {
        this.magic = magic;
        this.noun = noun;
        this.extension = extension;
    }
}
