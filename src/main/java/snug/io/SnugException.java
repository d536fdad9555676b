package snug.io;

import com.google.errorprone.annotations.FormatMethod;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A failure that the user can act on. It is shown as one sentence, without a stack trace. */
public final class SnugException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message reason;

    public SnugException(Message reason) {
        this(reason, null);
    }

    public SnugException(Message reason, @Nullable Throwable cause) {
        super(reason.toString(), cause);
        this.reason = reason;
    }

    /** Reads as "FILE: cause". */
    @FormatMethod
    public static SnugException in(Path file, String pattern, Object... arguments) {
        return new SnugException(Message.of(pattern, arguments).about(file));
    }

    public static SnugException reading(Path file, IOException cause) {
        return new SnugException(
                Message.of("cannot be read: %s", describe(cause)).about(file), cause);
    }

    public static SnugException writing(Path file, IOException cause) {
        return new SnugException(
                Message.of("cannot be written: %s", describe(cause)).about(file), cause);
    }

    public Message reason() {
        return reason;
    }

    private static Object describe(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return Message.of("no such file or folder");
        }
        if (cause instanceof AccessDeniedException) {
            return Message.of("permission denied");
        }
        if (cause instanceof FileAlreadyExistsException blocked) {
            return Message.of("%s is a file, not a folder", blocked.getFile());
        }
        if (cause instanceof CharacterCodingException) {
            return Message.of("it is not UTF-8 text");
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, cause.getClass().getSimpleName());
    }
}
