package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Ticker;
import com.google.common.testing.FakeTicker;
import dev.rookery.puzzles.cli.commands.ProgressBar;
import dev.rookery.puzzles.cli.io.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  private static final String WIPE = "\r\u001b[K";

  private static Terminal plain(InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(in, out, err, Terminal.Style.PLAIN, Ticker.systemTicker());
  }

  @ParameterizedTest
  @CsvSource({
    "'stdout,stderr',TERM,xterm,true,true",
    "'stdout,stderr',TERM,dumb,false,false",
    "'stdout,stderr',NO_COLOR,1,false,true",
    "stdout,NO_COLOR,'',true,false",
    "stderr,TERM,xterm,false,true"
  })
  void onlyAPersonWhoWantsThemGetsColourAndProgress(
      String terminals, String variable, String value, boolean color, boolean progress) {
    assertEquals(
        new Terminal.Style(color, progress), Terminal.Style.of(terminals, Map.of(variable, value)));
  }

  @Test
  void progressAppearsAfterAWhileAndIsThenWiped() {
    FakeTicker clock = new FakeTicker().advance(Duration.ofHours(1));
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), err, err, new Terminal.Style(false, true), clock);
    try (ProgressBar bar = ProgressBar.ofFile(terminal, 8_000_000)) {
      bar.showBytes(1);
      assertEquals("", err.toString(UTF_8));
      clock.advance(Duration.ofSeconds(2));
      bar.showBytes(4_000_000);
    }
    String drawn = err.toString(UTF_8);
    assertTrue(
        drawn.matches("(?s).*50%.*4/8MB \\(0:00:0\\d / 0:00:0\\d\\).*MB/s.*")
            && drawn.endsWith(WIPE),
        drawn);
  }

  @ParameterizedTest
  @CsvSource({"Broken pipe,0,''", "No space left,2,chess: cannot write the output: No space left"})
  void onlyAClosedPipeEndsQuietly(String failure, int status, String message) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertEquals(
        status, Main.run(plain(InputStream.nullInputStream(), failing(failure), err), "demo"));
    assertEquals(message, err.toString(UTF_8).strip());
  }

  @Test
  void aClosedPipeIsAnErrorIfItCostsAFile(@TempDir Path folder) {
    InputStream badGames = new ByteArrayInputStream("e5 * ".repeat(2000).getBytes(UTF_8));
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String target = folder.resolve("clean.pgn").toString();
    assertEquals(
        2, Main.run(plain(badGames, failing("Broken pipe"), err), "pgn", "-", "--write", target));
    assertEquals(
        "chess: the output was closed early, so " + target + " was not written\n",
        err.toString(UTF_8));
    assertEquals(0, folder.toFile().list().length);
  }

  private static OutputStream failing(String failure) {
    return new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        throw new IOException(failure);
      }
    };
  }

  @Test
  void whatGoesWrongInsideIsOneLineToo() {
    assertEquals(
        "chess: internal error: java.lang.IllegalStateException: odd\n",
        errorWhenReadingRuns(
            () -> {
              throw new IllegalStateException("odd");
            }));
    assertTrue(
        errorWhenReadingRuns(
                () -> {
                  throw new OutOfMemoryError();
                })
            .startsWith("chess: out of memory"));
  }

  private static String errorWhenReadingRuns(Runnable fault) {
    InputStream in =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read() {
            fault.run();
            return -1;
          }

          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return read();
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    assertEquals(2, Main.run(plain(in, err, err), "show", "-"));
    return err.toString(UTF_8);
  }

  @Test
  void eachLineIsAnsweredBeforeTheNextIsRead() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Long> answersWhenAskedForMore = new ArrayList<>();
    InputStream waiting =
        new ByteArrayInputStream(new byte[0]) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            answersWhenAskedForMore.add(out.toString(UTF_8).lines().count());
            return -1;
          }
        };
    InputStream in =
        new SequenceInputStream(
            new ByteArrayInputStream("k7/8/8/8/8/8/8/K7\n".getBytes(UTF_8)), waiting);
    Main.run(plain(in, out, out), "moves", "-", "--json");
    assertEquals(List.of(1L), answersWhenAskedForMore);
  }
}
