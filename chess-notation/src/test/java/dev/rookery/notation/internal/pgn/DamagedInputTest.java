package dev.rookery.notation.internal.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Properties of the reader on files that have been damaged at random. */
class DamagedInputTest {
  private static final PgnOptions OPTIONS = PgnOptions.of(RuleSet.standard());
  private static final List<String> SCRAPS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "[",
          "]",
          "\"",
          ";",
          "%",
          "\n",
          "\n\n",
          "\r",
          " 1-0\n",
          " *\n",
          "\n[Event \"x\"]\n",
          " 1-0\n\n[Event \"y\"]\n",
          "\0",
          "é",
          "[%",
          "\n[Result \"0-0\"]\n",
          " 0-0\n",
          "\u00a0",
          "junk");

  private static byte[] games(long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      Game game = RandomGames.play(RuleSet.standard(), random.nextInt(20), random.nextInt(8));
      text.append(
          PgnWriter.format(PgnGame.of(game))
              .replaceAll(
                  " 2\\.",
                  random.nextBoolean()
                      ? " {a remark [%clk 0:01:00]} 2."
                      : " (1... Nf6 ; so\n) 2."));
    }
    return text.toString().getBytes(UTF_8);
  }

  private static byte[] damaged(long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(new String(games(seed), UTF_8));
    for (int i = random.nextInt(6); i >= 0; i--) {
      int at = 20 + random.nextInt(text.length() - 20);
      text.replace(
          at,
          at + (random.nextBoolean() ? 0 : random.nextInt(40)),
          SCRAPS.get(random.nextInt(SCRAPS.size())));
    }
    return text.toString().getBytes(UTF_8);
  }

  /** Keeps nothing but the number of moves. */
  private static final class Counter implements PgnVisitor<Integer> {
    int plies;

    @Override
    public boolean move(Position before, Move move, Position after) {
      plies++;
      return true;
    }

    @Override
    public Integer end(End end) {
      return plies;
    }

    @Override
    public Integer fail(PgnEntry.Failed failure) {
      return -1;
    }
  }

  private static List<String> checked(byte[] bytes, int threads, int blockBytes)
      throws IOException {
    PgnOptions options =
        OPTIONS
            .withDetail(PgnOptions.Detail.CHECKED_MAIN_LINE)
            .withThreads(threads)
            .withLimit(PgnOptions.Limit.COMMENT_BYTES, 300);
    Iterator<String> games =
        new ReadSession(new ByteArrayInputStream(bytes), options, blockBytes)
            .visit(
                Counter::new,
                () -> null,
                visit ->
                    visit.number
                        + " "
                        + (visit.error != null
                            ? visit.error
                            : visit.line
                                + " "
                                + ((Counter) visit.visitor).plies
                                + " "
                                + visit.result
                                + visit.warnings));
    return ImmutableList.copyOf(games);
  }

  @Property(tries = 2000)
  void blocksAndThreadsMakeNoDifference(
      @ForAll long seed, @ForAll @IntRange(min = 20, max = 600) int blockBytes) throws IOException {
    byte[] bytes = damaged(seed);
    assertEquals(
        checked(bytes, 1, blockBytes),
        checked(bytes, 2 + blockBytes % 2, blockBytes),
        () -> new String(bytes, UTF_8));
  }

  @Property(tries = 1000)
  void checkingAgreesWithTheTree(@ForAll long seed) throws IOException {
    byte[] bytes = damaged(seed);
    try (PgnReader tree = PgnReader.of(new ByteArrayInputStream(bytes), OPTIONS);
        PgnReader checker =
            PgnReader.of(
                new ByteArrayInputStream(bytes),
                OPTIONS.withDetail(PgnOptions.Detail.CHECKED_MAIN_LINE))) {
      assertEquals(
          tree.stream(
                  entry ->
                      entry instanceof PgnEntry.Parsed good
                          ? good.game().mainLine().moves().size()
                          : -1)
              .toList(),
          checker.visit(Counter::new).toList());
    }
  }

  @Property(tries = 1000)
  void zeroedBytesNeverPassWithoutAnError(
      @ForAll long seed, @ForAll @IntRange(min = 16, max = 700) int length) {
    byte[] bytes = games(seed);
    int from = new Random(seed).nextInt(bytes.length - 16);
    Arrays.fill(bytes, from, Math.min(from + length, bytes.length - 3), (byte) 0);
    try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(bytes), OPTIONS)) {
      assertTrue(reader.stream().anyMatch(PgnEntry.Failed.class::isInstance));
    } catch (IOException e) {
      assertTrue(e.getMessage().startsWith("this is binary data"), e::getMessage);
    }
  }

  /** The scanner's fast path needs a space or a line end before each token, so tabs disable it. */
  @Property(tries = 1000)
  void theFastPathAgreesWithTheSlowPath(@ForAll long seed) throws IOException {
    String lines = new String(damaged(seed), UTF_8).replace(" 3.", "\n3.").replace("4. ", "4.");
    String text = seed % 2 == 0 ? lines : lines.replace("\n", "\r\n");
    String tabbed = text.replaceAll("(?<=[\\w.+}]) (?=[a-hNBRQK{]|\\d+\\.)", "\t");
    assertEquals(
        checked(text.getBytes(UTF_8), 1, 1).toString().replaceAll("\\s|\\\\u0009", " "),
        checked(tabbed.getBytes(UTF_8), 1, 1).toString().replaceAll("\\s|\\\\u0009", " "));
  }
}
