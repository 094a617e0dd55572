package dev.rookery.notation.internal.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.LazyPosition;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.internal.pgn.Selection;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnResult;
import dev.rookery.notation.pgn.PgnVisitor;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RandomGames;
import dev.rookery.rules.RuleSet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
          "junk",
          "\\",
          "\t",
          ".",
          "9",
          "!",
          "$",
          " $7 ",
          "x",
          "+",
          " -- ",
          "\n[Draft]\n",
          "\n[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n",
          "\n[Variant \"Standard\"]\n",
          "\n[variant \"Chess960\"]\n");

  private static final List<String> ANNOTATIONS =
      List.of(
          " {a remark [%clk 0:01:00]}",
          "{Таль}",
          " { }",
          " {over\n[Two \"lines\"]} {b}",
          "?!",
          " $14",
          "\n",
          " (1... Nf6 ; so\n)");

  private static byte[] games(long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 6; i++) {
      Game game =
          RandomGames.play(
              RuleSet.standard(),
              random.nextInt(1000),
              random.nextInt(random.nextInt(8) == 0 ? 300 : 20));
      String written =
          PgnWriter.format(
              PgnGame.of(game).withTag("White", random.nextBoolean() ? "Ann" : "Réti"));
      for (String number : List.of(" 2.", " 3.")) {
        written =
            written.replace(number, ANNOTATIONS.get(random.nextInt(ANNOTATIONS.size())) + number);
      }
      written = random.nextInt(4) == 0 ? written.replace("*", "1-0") : written;
      text.append(random.nextBoolean() ? written : written.replace(". ", "."));
    }
    return text.toString().replace("\n", random.nextBoolean() ? "\n" : "\r\n").getBytes(UTF_8);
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
    byte[] bytes = text.toString().getBytes(UTF_8);
    if (random.nextInt(4) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) 0xE9;
    }
    return bytes;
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

  /** Records every call. Its style decides whether it wants positions, and when it stops. */
  private static class Recorder implements PgnVisitor<Selection> {
    final List<Object> calls = new ArrayList<>();
    private final int style;

    Recorder(int style) {
      this.style = style;
    }

    @Override
    public boolean wantsTag(String name) {
      return calls.add(name) && !name.equals("Site");
    }

    @Override
    public void tag(String name, String value) {
      calls.add(value);
    }

    @Override
    public boolean start(Rules rules, Position position) {
      return calls.add(List.of(rules, position)) && style != 0;
    }

    @Override
    public boolean wantsPositions() {
      return style % 2 == 0;
    }

    @Override
    public boolean move(Position before, Move move, Position after) {
      return calls.add(List.of(before, move, after)) && goesOn();
    }

    @Override
    public boolean move(Move move, LazyPosition after) {
      calls.add(
          List.of(
              move, after.occupied(), after.pieceSquares(), after.turn(), after.fullmoveNumber()));
      return calls.add(calls.size() % 7 == 0 ? after.position() : "") && goesOn();
    }

    private boolean goesOn() {
      return style > 2 || calls.size() < 20;
    }

    @Override
    public void comment(String text) {
      calls.add(text);
    }

    @Override
    public void nag(int nag) {
      calls.add(nag);
    }

    @Override
    public boolean beginVariation() {
      return calls.add("(");
    }

    @Override
    public void endVariation(boolean isSound) {
      calls.add(isSound);
    }

    @Override
    public Selection end(End end) {
      throw new AssertionError("the session makes no last call");
    }

    @Override
    public Selection fail(PgnEntry.Failed failure) {
      return end(null);
    }
  }

  private static final class Selector extends Recorder implements Selection {
    Selector(int style) {
      super(style);
    }

    @Override
    public boolean matches() {
      return calls.size() % 3 > 0;
    }

    @Override
    public boolean isNew(PgnResult result) {
      return true;
    }
  }

  /** Returns all that can be seen of reading a file, with options that the seed chooses. */
  private static List<?> transcript(byte[] bytes, long seed, int threads, boolean usesLane) {
    Random random = new Random(seed);
    PgnOptions.Limit limit =
        List.of(PgnOptions.Limit.values()).get(random.nextInt(PgnOptions.Limit.values().length));
    PgnOptions options =
        OPTIONS
            .withDetail(List.of(PgnOptions.Detail.values()).get(Math.min(3, random.nextInt(6))))
            .withThreads(threads)
            .withLimit(limit, random.nextInt(List.of(20, 400, 100_000).get(random.nextInt(3))));
    int style = random.nextInt(8);
    boolean selects = random.nextInt(4) == 0;
    try {
      ReadSession session =
          new ReadSession(
              new ByteArrayInputStream(bytes),
              random.nextInt(4) == 0 ? options.withSalvage() : options,
              20 + random.nextInt(900),
              usesLane);
      return ImmutableList.copyOf(
          session.visit(
              () -> new VisitedGame<>(new Recorder(style), selects ? new Selector(style) : null),
              DamagedInputTest::describe));
    } catch (IOException notPgn) {
      return List.of(notPgn.getMessage());
    }
  }

  private static List<?> describe(VisitedGame<Selection> game) {
    return Arrays.asList(
        game.number,
        game.error,
        game.error == null ? List.of(game.line, game.result, game.warnings) : null,
        ((Recorder) game.visitor).calls,
        game.selection == null ? null : ((Recorder) game.selection).calls);
  }

  @Property(tries = 3000)
  void theLaneAndThreadsMakeNoDifference(@ForAll long seed) {
    for (byte[] bytes : List.of(games(seed), damaged(seed))) {
      List<?> expected = transcript(bytes, seed, 1, /* usesLane= */ false);
      Supplier<String> text = () -> new String(bytes, UTF_8);
      assertEquals(expected, transcript(bytes, seed, 1, /* usesLane= */ true), text);
      assertEquals(expected, transcript(bytes, seed, 2, /* usesLane= */ false), text);
      assertEquals(expected, transcript(bytes, seed, 2, /* usesLane= */ true), text);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", " ", "\n", "\r", "\n\n", "\0", ".", "0", "9", "A", "é", "\"", "\\", "[", "]", "{", "}",
        "(", "*"
      })
  @Tag("slow")
  void theLaneMakesNoDifferenceWhereverAGameIsChanged(String replacement) {
    String game = "[Event \"a\"]\r\n[Result \"0-1\"]\n\n1. f3 {a\nb} 1... e5! $1 2.g4 Qh4# 0-1\n\n";
    for (int at = 0; at < 2 * game.length(); at++) {
      String start = game.repeat(2).substring(0, at) + replacement;
      for (String text : List.of(start, start + game.repeat(3).substring(at + 1))) {
        byte[] bytes = text.getBytes(UTF_8);
        for (int seed = 0; seed < 4; seed++) {
          assertEquals(
              transcript(bytes, seed, 1, /* usesLane= */ false),
              transcript(bytes, seed, 1, /* usesLane= */ true),
              text);
        }
      }
    }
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
    Arrays.fill(bytes, from, Math.min(from + length, bytes.length - 5), (byte) 0);
    try (PgnReader reader = PgnReader.of(new ByteArrayInputStream(bytes), OPTIONS)) {
      assertTrue(reader.stream().anyMatch(PgnEntry.Failed.class::isInstance));
    } catch (IOException e) {
      assertTrue(e.getMessage().startsWith("this is binary data"), e::getMessage);
    }
  }
}
