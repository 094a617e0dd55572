package dev.rookery.puzzles.solver;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pruning by targets loses no line that the search without pruning finds. */
class PrunedSearchTest {
  private static final int TIMES =
      Integer.getInteger("rookery.times", Boolean.getBoolean("rookery.full") ? 4 : 1);

  /** Changes nothing, but the solver cannot know that, and so does not prune. */
  record Unknown() implements RuleChange {}

  /** Pruning can only lose lines, so equal counts cover the lines that are not listed. */
  private static final int LISTED_LINES = 300;

  private static final PieceType X = PieceType.of('X', "extra");

  private static Solution assertSameLines(
      RuleSet rules, String stipulation, Position start, int limit) {
    Stipulation parsed = Stipulation.parse(stipulation);
    Solution plain =
        Solver.of(rules.with(new Unknown())).withSetPlay().withLimit(limit).solve(parsed, start);
    Solution pruned = Solver.of(rules).withSetPlay().withLimit(limit).solve(parsed, start);
    assertEquals(
        List.of(plain.count(), plain.lines(), plain.shortest(), plain.setLines().size()),
        List.of(pruned.count(), pruned.lines(), pruned.shortest(), pruned.setLines().size()),
        () -> rules + " " + stipulation + " " + start);
    return pruned;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      promotion        | h#2.5 | 8/7k/5K2/1P6/1p6/P7/8/8 w                 | b5b6 h7g8 b6b7 g8f8 b7b8q
      en passant       | h#2.5 | 7R/8/8/8/p7/2K5/kP6/8 w                   | b2b4 a4b3 h8g8 a2a3 g8a8
      en passant first | h#2.5 | r3k3/8/8/1PpP4/7B/8/8/4K2R w Kq c6        | b5c6 a8d8 c6c7 e8d7 c7d8q
      attacker castles | h#3   | 8/2p5/3N4/8/k7/8/8/R3K3 b Q               | a4b3 e1a1 b3a2 d1d3 a2a1 d3a3
      defender castles | h#2.5 | r3k3/5p2/5PP1/6pQ/5p2/8/7P/4K2R b Kq      | f4f3 e1h1 a8a1 g1h1 a1f1
      pin              | h#2.5 | k7/8/1K6/8/8/2N5/8/2b4R w                 | c3d5 c1f4 h1h8 f4b8 d5c7
      double check     | h#2.5 | 8/n4B2/3pp3/5P2/8/3p4/2k5/4K1NR w K       | e1f2 c2d1 f2e3 d1e1 g1f3
      """)
  @org.junit.jupiter.api.Tag("slow")
  void withEachSpecialMove(String theme, String stipulation, String fen, String line) {
    Solution solution = assertSameLines(RuleSet.standard(), stipulation, Fen.parse(fen), 10_000);
    assertTrue(Lists.transform(solution.lines(), Joiner.on(' ')::join).contains(line), theme);
  }

  @Property(seed = "1", tries = 10)
  void onRandomProblems(@ForAll long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L + Long.getLong("rookery.seed", 0));
    for (int i = TIMES; i > 0; i--) {
      RuleSet rules = rules(random);
      String stipulation = pick(random, "h#2.5", "h#2.5", "h#2.5", "ser-h#4", "ser-#5");
      long count =
          assertSameLines(rules, stipulation, position(rules, random), LISTED_LINES).count();
      Statistics.label("solvable")
          .collect(count > 0)
          .coverage(coverage -> coverage.check(true).percentage(share -> share > 20));
    }
  }

  @Property(seed = "1", tries = 25)
  void onRandomStalemates(@ForAll long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L + Long.getLong("rookery.seed", 0));
    for (int i = TIMES; i > 0; i--) {
      // On a small board most positions have a stalemate within reach.
      RuleSet rules = rules(random).withBoardSize(BoardSize.of(5, 5));
      long count =
          assertSameLines(
                  rules,
                  pick(random, "h=2.5", "h=3", "ser-h=4", "ser-=5"),
                  position(rules, random),
                  LISTED_LINES)
              .count();
      Statistics.label("solvable")
          .collect(count > 0)
          .coverage(coverage -> coverage.check(true).percentage(share -> share > 20));
    }
  }

  private static String pick(Random random, String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static RuleSet rules(Random random) {
    RuleSet rules =
        RuleSet.standard()
            .with(
                X,
                Betza.parse(
                    pick(
                        random, "NN", "nN", "BN", "mNcB", "fRbF", "R2", "nZW", "gQ", "RnN",
                        "NNnN")));
    return switch (random.nextInt(10)) {
      case 0 ->
          rules.with(PieceType.KING, Betza.parse(pick(random, "N", "mWcF", "mKcW", "R2F", "nNW")));
      case 1 -> rules.with(PieceType.PAWN, Betza.parse("mfFcfWimfnA"));
      case 2 -> rules.withPromotions(List.of(X));
      case 3 -> rules.withBoardSize(BoardSize.of(6, 6));
      case 4 -> rules.withChess960();
      case 5 ->
          rules
              .withDoubleStep(Color.WHITE, SquareSet.all())
              .withDoubleStep(Color.BLACK, SquareSet.all());
      default -> rules;
    };
  }

  /** Often has the kings and a rook at home, with every right that fits. */
  private static Position position(RuleSet rules, Random random) {
    BoardSize size = rules.initialPosition().size();
    List<Square> squares = List.copyOf(size.squares());
    while (true) {
      boolean castles = random.nextInt(3) == 0;
      Board board = Board.empty();
      for (int i = 2 + random.nextInt(3); i > 0; i--) {
        PieceType type =
            rules
                .pieceType(pick(random, "Q", "R", "B", "N", "P", "P", "P", "X").charAt(0))
                .orElseThrow();
        board =
            board.with(
                squares.get(random.nextInt(squares.size())),
                Piece.of(i % 2 == 0 ? Color.WHITE : Color.BLACK, type));
      }
      Color atHome = random.nextInt(2) == 0 ? Color.WHITE : Color.BLACK;
      List<Square> home = List.copyOf(size.rank(1, atHome));
      Square rook = home.get(random.nextInt(2) * (size.files() - 1));
      board =
          (castles ? board.with(rook, Piece.of(atHome, PieceType.ROOK)) : board)
              .with(
                  home.get(
                      castles && !rules.isChess960()
                          ? size.files() / 2
                          : random.nextInt(size.files())),
                  Piece.of(atHome, PieceType.KING))
              .with(
                  squares.get(random.nextInt(squares.size())),
                  Piece.of(atHome.opposite(), PieceType.KING));
      Position position =
          Position.of(board.withSize(size), random.nextInt(2) == 0 ? Color.WHITE : Color.BLACK)
              .withCastlingRooks(castles ? SquareSet.of(rook) : SquareSet.of());
      if (rules.validate(position).isEmpty()) {
        return position;
      }
    }
  }
}
