package example;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import scala.Tuple2;

/**
 * The text of one split. Hadoop cuts a file into records at each line that starts with an Event
 * tag, and gives each record to exactly one split. This stream joins a split's records together
 * again.
 */
final class SplitText extends InputStream {
  /** Both LF and CR LF end in this delimiter's first character. */
  static final String DELIMITER = "\n[Event ";

  private static final byte[] EVENT = DELIMITER.substring(1).getBytes(US_ASCII);

  /** The offset in the file of a record's Event tag, and a line of that record, counted from 1. */
  record Place(long offset, long line) {}

  private final Iterator<Tuple2<LongWritable, Text>> records;
  private final NavigableMap<Long, Long> offsetsByLine = new TreeMap<>();
  private ByteArrayInputStream record = new ByteArrayInputStream(new byte[0]);
  private long nextLine = 1;

  SplitText(Iterator<Tuple2<LongWritable, Text>> records) {
    this.records = records;
  }

  /** Returns where a line of this stream is in the file. Earlier records are forgotten. */
  Place placeOf(long line) {
    Map.Entry<Long, Long> start = offsetsByLine.floorEntry(line);
    if (start == null) {
      return new Place(0, line);
    }
    offsetsByLine.headMap(start.getKey()).clear();
    return new Place(start.getValue(), line - start.getKey() + 1);
  }

  @Override
  public int available() {
    return 1; // The reader may always read ahead.
  }

  @Override
  public int read() {
    return hasMore() ? record.read() : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return hasMore() ? record.read(into, offset, length) : -1;
  }

  private boolean hasMore() {
    if (record.available() == 0 && records.hasNext()) {
      Tuple2<LongWritable, Text> next = records.next();
      byte[] start = next._1().get() == 0 ? new byte[0] : EVENT;
      byte[] text = Bytes.concat(start, next._2().copyBytes(), new byte[] {'\n'});
      offsetsByLine.put(nextLine, next._1().get() - start.length);
      for (int i = 0; i < text.length; i++) {
        nextLine += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n') ? 1 : 0;
      }
      record = new ByteArrayInputStream(text);
    }
    return record.available() > 0;
  }
}
