package tictactoe.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Function;
import okhttp3.ResponseBody;

/** Reads a small file that a host wrote, as editors and shells save it. */
public final class TextFile {
    /** Stands in the text for each byte that could not be decoded. */
    public static final String UNREADABLE = "\uFFFD";

    static final String NOT_UTF_8 = "is not UTF-8; save it as UTF-8";

    private static final int LONGEST_EXCERPT = 60;

    private TextFile() {}

    /** As much of a name or value as a message may quote. */
    public static String excerpt(String text) {
        return text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text;
    }

    /**
     * The text, with plain line ends.
     *
     * @param complaint makes the exception for a reason such as "does not exist"
     */
    public static String read(Path file, int maxKib, Function<String, RuntimeException> complaint) {
        if (Files.isDirectory(file)) {
            throw complaint.apply("is a folder, not a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxKib * 1024);
            if (in.read() >= 0) {
                throw complaint.apply("is larger than " + maxKib + " KiB; is it the right file?");
            }
            // OkHttp, which JDA brings, decodes by the byte order mark, and as UTF-8 where there is none.
            String text = ResponseBody.create(bytes, null).string();
            if (text.contains("\0")) {
                throw complaint.apply(NOT_UTF_8);
            }
            // Files that were joined together keep a mark in the middle.
            return text.replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        } catch (NoSuchFileException e) {
            throw complaint.apply("does not exist");
        } catch (AccessDeniedException e) {
            throw complaint.apply("cannot be read: permission denied");
        } catch (FileSystemException e) {
            throw complaint.apply("cannot be read: " + e.getReason());
        } catch (IOException e) {
            throw complaint.apply("cannot be read: " + e.getMessage());
        }
    }
}
