package tictactoe.app.config;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a small file as editors and shells save it: UTF-8, or the UTF-16 that Windows PowerShell writes. */
final class TextFile {
    /** Stands in the text for each byte that could not be decoded. */
    static final String UNREADABLE = "\uFFFD";

    private static final int MAX_BYTES = 64 * 1024;

    private TextFile() {}

    /**
     * The text without a byte order mark, with plain line ends, and with plain spaces for the no-break ones that come
     * with text copied from a web page.
     *
     * @param role says in a complaint what the file is for
     */
    static String read(Path file, String role) {
        String name = role + " " + file;
        byte[] bytes = bytes(file, name);
        if (bytes.length > MAX_BYTES) {
            throw new ConfigException(name + " is larger than 64 KiB; is it the right file?");
        }
        String text = new String(bytes, hasUtf16Mark(bytes) ? UTF_16 : UTF_8);
        if (text.contains("\0")) {
            throw new ConfigException(name + " is in an unknown encoding; save it as UTF-8");
        }
        return text.replace("\uFEFF", "").replaceAll("\r\n?", "\n").replace('\u00A0', ' ');
    }

    private static byte[] bytes(Path file, String name) {
        if (Files.isDirectory(file)) {
            throw new ConfigException(name + " is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new ConfigException(name + " does not exist");
        } catch (AccessDeniedException e) {
            throw new ConfigException(name + " cannot be read: permission denied");
        } catch (IOException e) {
            throw new ConfigException(name + " cannot be read: " + e.getMessage());
        }
    }

    private static boolean hasUtf16Mark(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : Byte.toUnsignedInt(bytes[0]) << 8 | Byte.toUnsignedInt(bytes[1]);
        return mark == 0xFEFF || mark == 0xFFFE;
    }
}
