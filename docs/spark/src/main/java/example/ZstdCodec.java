package example;

import com.github.luben.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.DefaultCodec;

/**
 * Reads {@code .zst} files with the library that Spark ships. Hadoop's own codec needs native
 * Hadoop.
 */
public final class ZstdCodec extends DefaultCodec {
  @Override
  public String getDefaultExtension() {
    return ".zst";
  }

  @Override
  public CompressionInputStream createInputStream(InputStream packed, Decompressor unused)
      throws IOException {
    return new CompressionInputStream(new ZstdInputStream(packed)) {
      @Override
      public int read() throws IOException {
        return in.read();
      }

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return in.read(into, offset, length);
      }

      @Override
      public void resetState() {}
    };
  }
}
