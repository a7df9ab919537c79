package keyward.words;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** The outer layer of a compiled dictionary: header, compression and checksum. docs/words.md gives the layout. */
final class CompiledFile {
    private static final byte[] MAGIC = {(byte) 0x89, 'K', 'W', 'D'};
    private static final byte FORMAT = 1;
    private static final int HEADER_BYTES = MAGIC.length + 1 + 2 * Integer.BYTES;
    private static final int MAX_BYTES_PER_CELL = 5;

    private CompiledFile() {}

    static byte[] write(int[] cells, int root) {
        return pack(cells.length, StateEncoder.encode(cells, root));
    }

    static byte[] pack(int cellCount, byte[] states) {
        byte[] deflated = deflate(states);
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + deflated.length + Integer.BYTES);
        file.put(MAGIC).put(FORMAT).putInt(cellCount).putInt(states.length).put(deflated);
        return file.putInt(checksum(file.array())).array();
    }

    static Automaton read(byte[] file) throws WordFileException {
        if (file.length < MAGIC.length || !Arrays.equals(file, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new WordFileException("not a compiled dictionary; make one with `keyward words compile`");
        }
        ByteBuffer in = ByteBuffer.wrap(file).position(MAGIC.length);
        int end = file.length - Integer.BYTES;
        if (end < HEADER_BYTES || in.getInt(end) != checksum(file)) {
            throw damaged("its checksum is wrong, so it was changed or cut short");
        }
        int format = Byte.toUnsignedInt(in.get());
        if (format != FORMAT) {
            throw new WordFileException("the dictionary is in format " + format + ", which this version cannot read");
        }
        int cellCount = in.getInt();
        int length = in.getInt();
        if (cellCount < 1
                || cellCount > States.MAX_CELLS
                || length <= StateEncoder.TABLE_BYTES
                || length > StateEncoder.TABLE_BYTES + cellCount * MAX_BYTES_PER_CELL) {
            throw damaged("its sizes are out of range");
        }
        return StateDecoder.decode(inflate(in.limit(end), length), cellCount);
    }

    static WordFileException damaged(String why) {
        return new WordFileException("the dictionary is damaged: " + why);
    }

    /** The checksum of all but the last four bytes, which hold it. */
    static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private static byte[] deflate(byte[] states) {
        Deflater deflater = new Deflater();
        try {
            deflater.setInput(states);
            deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] chunk = new byte[8192];
            while (!deflater.finished()) {
                out.write(chunk, 0, deflater.deflate(chunk));
            }
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }

    private static byte[] inflate(ByteBuffer deflated, int length) throws WordFileException {
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(deflated);
            byte[] states = new byte[length];
            if (inflater.inflate(states) != length || !inflater.finished() || deflated.hasRemaining()) {
                throw damaged("its data is not the stated size");
            }
            return states;
        } catch (DataFormatException e) {
            throw damaged("its data cannot be decompressed");
        } finally {
            inflater.end();
        }
    }
}
