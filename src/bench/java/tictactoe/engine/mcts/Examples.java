package tictactoe.engine.mcts;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Positions as the network's inputs, each with the share of the point that it should be given. */
record Examples(long[] inputs, float[] shares) {
    static Examples joined(List<Examples> parts) {
        int size = parts.stream().mapToInt(Examples::size).sum();
        LongBuffer inputs = LongBuffer.allocate(Bitboard.WORDS * size);
        FloatBuffer shares = FloatBuffer.allocate(size);
        for (Examples part : parts) {
            inputs.put(part.inputs);
            shares.put(part.shares);
        }
        return new Examples(inputs.array(), shares.array());
    }

    static Examples read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int size = bytes.capacity() / (Bitboard.WORDS * Long.BYTES + Float.BYTES);
        Examples read = new Examples(new long[Bitboard.WORDS * size], new float[size]);
        bytes.asLongBuffer().get(read.inputs);
        bytes.position(Long.BYTES * read.inputs.length).asFloatBuffer().get(read.shares);
        return read;
    }

    void write(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * inputs.length + Float.BYTES * shares.length);
        bytes.asLongBuffer().put(inputs);
        bytes.position(Long.BYTES * inputs.length).asFloatBuffer().put(shares);
        Files.write(file, bytes.array());
    }

    int size() {
        return shares.length;
    }
}
