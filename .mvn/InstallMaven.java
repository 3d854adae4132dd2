import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Downloads the pinned Maven into a cache folder, once, and prints its home. It is written in Java
 * because a JDK is all that mvnw and mvnw.cmd can count on.
 */
final class InstallMaven {
    private static final String VERSION = "3.9.16";
    private static final String SHA_512 = "ed41650d42485cfc243fad22158caf9cbb5dc408ce7a09ddb94dd42a019de929"
            + "ca43065bfa450612cf12bf78b5cafa3884b96c090de326ff590448c933454af3";
    private static final String NAME = "apache-maven-" + VERSION;
    private static final String DEFAULT_URL =
            "https://archive.apache.org/dist/maven/maven-3/" + VERSION + "/binaries/" + NAME + "-bin.zip";
    private static final int TIMEOUT_MS = 60_000;

    public static void main(String[] arguments) throws NoSuchAlgorithmException {
        Path home = Path.of(arguments[0], NAME).toAbsolutePath();
        String url = System.getenv().getOrDefault("MVNW_DOWNLOAD_URL", DEFAULT_URL);
        try {
            if (!Files.isDirectory(home)) {
                System.err.println("Downloading Maven " + VERSION + " from " + url);
                unpack(download(url), home);
            }
            System.out.println(home);
        } catch (IOException | IllegalArgumentException e) {
            System.err.println("Cannot install Maven (" + e + "); put Maven 3.8 or newer on the PATH,"
                    + " or set MVNW_DOWNLOAD_URL to a copy of " + NAME + "-bin.zip.");
            System.exit(1);
        }
    }

    private static byte[] download(String url) throws IOException, NoSuchAlgorithmException {
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MS);
        connection.setReadTimeout(TIMEOUT_MS);
        try (InputStream in = connection.getInputStream()) {
            byte[] zip = in.readAllBytes();
            byte[] digest = MessageDigest.getInstance("SHA-512").digest(zip);
            if (!HexFormat.of().formatHex(digest).equals(SHA_512)) {
                throw new IOException("the download has the wrong checksum");
            }
            return zip;
        }
    }

    /** Unpacks beside the home and then renames, so that a home that exists is always whole. */
    private static void unpack(byte[] zip, Path home) throws IOException {
        Path staging = Files.createTempDirectory(Files.createDirectories(home.getParent()), "unpacking");
        try (var entries = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = entries.getNextEntry(); entry != null; entry = entries.getNextEntry()) {
                if (!entry.isDirectory()) {
                    Path file = staging.resolve(Path.of(NAME).relativize(Path.of(entry.getName())));
                    Files.createDirectories(file.getParent());
                    Files.copy(entries, file);
                }
            }
        }
        try {
            Files.move(staging, home, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            // No harm is done if another build has just installed the same Maven.
            if (!Files.isDirectory(home)) {
                throw e;
            }
        }
    }
}
