package dev.rookery.puzzles.fuzz;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Game;
import dev.rookery.core.PieceType;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.notation.AsciiBoard;
import dev.rookery.notation.Diagram;
import dev.rookery.notation.Fen;
import dev.rookery.notation.San;
import dev.rookery.rules.Betza;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Powers;
import dev.rookery.rules.variants.VariantFile;
import dev.rookery.rules.variants.Variants;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The targets that read text under changed rules, or read the rules themselves. */
final class VariantTargets {
  private static final RuleSet STANDARD = RuleSet.standard();
  private static final RuleSet BEROLINA =
      STANDARD.with(PieceType.PAWN, Betza.parse("mfFcefWimfnA"));
  private static final RuleSet HOUSE =
      STANDARD.with(Variants.CRAZYHOUSE).with(Variants.THREE_CHECK);
  private static final ImmutableList<RuleSet> RULES =
      Streams.concat(
              Stream.of(HOUSE, BEROLINA, STANDARD.withBoardSize(BoardSize.of(5, 6))),
              Streams.concat(Variants.all().stream(), Conditions.all().stream())
                  .map(STANDARD::with))
          .collect(toImmutableList());
  private static final ImmutableList<Game> GAMES =
      ImmutableList.of(
          game(HOUSE, "r3k2r/1P6/8/3pP3/8/5N~2/8/RN2K2R[QNPp] w KQkq d6 2+1 0 9"),
          game(BEROLINA, "4k3/1P6/8/8/3p4/8/2P1P3/4K3 w"),
          game(STANDARD.with(Variants.ANTICHESS), "r1n5/1P6/8/8/8/8/8/K1K4k w"),
          game(
              STANDARD.with(Variants.ATOMIC).with(Powers.rifle(PieceType.ROOK)),
              "r3k3/8/8/3pP3/8/8/8/R3K2R w KQ d6"),
          game(STANDARD.with(Variants.DUCK), "4k3/1P6/8/3*4/8/8/4P3/R3K2R w KQ"),
          game(STANDARD.with(Variants.SEIRAWAN), "4k3/1P6/8/8/8/8/8/RN2K2R[HE] w KQB"),
          game(STANDARD.with(Variants.MINISHOGI), "k4/2S1+R/5/P4/4K[Pg] w"),
          game(STANDARD.with(Variants.GRAND), "4k5/1P8/10/10/3pP5/10/10/10/A7C1/R3K4R w - d7"),
          game(STANDARD.with(Variants.XIANGQI), "3k5/9/1c7/9/4P4/9/9/1C2B4/9/RN2K4 w"),
          game(STANDARD.with(Variants.SHOGI), "4k4/2S3+R2/1L7/9/9/9/P8/9/4K4[Ng] w"),
          game(
              STANDARD.withBoardSize(BoardSize.LARGEST),
              "4k7/11P/12/12/12/12/12/12/10p1/R5K4R w KQ"));

  private VariantTargets() {}

  private static Game game(RuleSet rules, String fen) {
    return Game.of(rules, Fen.parse(rules, fen));
  }

  static Target fen() {
    return Target.ofText(
        text ->
            RULES.forEach(
                rules ->
                    Target.readsBack(
                        text,
                        fen -> played(rules, Fen.parse(rules, fen)),
                        position -> position.toString(rules.parts()))),
        Fen.format(GAMES.get(0)),
        "4k3/8/8/8/8/8/8/4K3/Qn w - - 0 1 +1+0",
        "rnbqk/ppppp/5/5/PPPPP/RNBQK w",
        "4k3/8/8/8/3pP3/8/8/4K3 b - d3e4 0 1",
        "r3k3/8/8/8/8/8/8/4K2R w - - 0 1 moved=e1",
        Fen.format(GAMES.get(4)),
        Fen.format(GAMES.get(5)),
        Fen.format(GAMES.get(6)),
        Fen.format(GAMES.get(7)),
        Fen.format(GAMES.get(8)),
        Fen.format(GAMES.get(9)));
  }

  static Target boards() {
    return Target.ofText(
        text -> {
          // One rule set for each input, because reading a board is slow.
          Rules rules = GAMES.get(text.length() % GAMES.size()).rules();
          Target.readsBack(
              text, board -> AsciiBoard.parsePosition(rules, board).board(), AsciiBoard::format);
        },
        GAMES.stream()
            .map(game -> AsciiBoard.format(Diagram.of(game)))
            .flatMap(
                board ->
                    IntStream.range(0, GAMES.size()).mapToObj(spaces -> board + " ".repeat(spaces)))
            .toArray(String[]::new));
  }

  static Target san() {
    return Target.ofText(
        text ->
            GAMES.forEach(
                game ->
                    Target.readsBack(
                        text, move -> San.parse(game, move), move -> San.format(game, move))),
        "N@f6+",
        "@e4",
        "P@d7",
        "bxa8=K",
        "cd3",
        "Kab1",
        "Rxa8",
        "e5d6",
        "e4,e5",
        "e2e4,e4e5",
        "Nc3/E",
        "O-O/Hh1",
        "h1e1h",
        "c4d5+",
        "Sd5=G",
        "--",
        "b10=Q",
        "Ra10+",
        "Hc3",
        "l9l10q",
        "N@e7");
  }

  static Target file() {
    return Target.ofText(
        VariantTargets::playEach,
        "[a:chess]\nmaxRank = 6\nmaxFile = e\nstartFen = rnbqk/ppppp/5/5/PPPPP/RNBQK w - - 0 1\ncastling = false\npromotionRegionWhite = *6\ndoubleStep = false",
        "[a:atomic]\ncustomPiece1 = x:mRcpR\npromotionPieceTypes = xq\nflagPiece = k\nflagRegionWhite = d4 *8\n[b:a]\nstalemateValue = loss\nnMoveRule = 0",
        "[a:crazyhouse]\narchbishop = a\nmustCapture = true\nextinctionValue = loss\nextinctionPieceTypes = *\nextinctionPieceCount = 1",
        "[a]\npawn = p\nking = k:KN\npawnTypes = p\nstartFen = 4k3/p7/8/8/8/8/P7/4K3[] w - - 3+3 0 1\ncheckCounting = true\npieceDrops = true\ncapturesToHand = true",
        "[a:minishogi]\npromotedPieceType = p:g s:r\npromotionLimit = d:1\ndropChecks = false\nmobilityRegionWhiteKing = *1 *2\nflyingGeneral = true\npassOnStalemate = true",
        "[a:xiangqi]\nmaxFile = l\nsoldierPromotionRank = 3\nstartFen = 3k8/12/12/12/12/12/12/12/P11/4K7 w\n[b:capablanca]\npromotionRank = 7\n[c:shogi]\ndropLoop = true",
        "[a:seirawan]\ncastlingKingsideFile = h\npass = true\n[b:duck]\nflagPiece = p\nflagRegion = *5\nflagPieceSafe = true\n[c:placement]\nextinctionPieceTypes = q\nextinctionPseudoRoyal = true");
  }

  private static void playEach(String text) {
    VariantFile file;
    try {
      file = VariantFile.parse(text, Fen::parse);
    } catch (IllegalArgumentException refusal) {
      requirePlace(refusal);
      return;
    }
    for (String name : file.names()) {
      RuleSet rules;
      try {
        rules = file.rules(name);
      } catch (IllegalArgumentException refusal) {
        requirePlace(refusal);
        continue;
      }
      Position start = played(rules, rules.initialPosition());
      assertEquals(start, Fen.parse(rules, start.toString(rules.parts())));
    }
  }

  private static void requirePlace(IllegalArgumentException refusal) {
    if (!String.valueOf(refusal.getMessage()).startsWith("line ")) {
      throw refusal;
    }
  }

  /** Every move of a valid position must be one that can be played and written. */
  static Position played(Rules rules, Position position) {
    if (rules.validate(position).isEmpty()) {
      rules.legalMoves(position).forEach(move -> San.format(rules, position, move));
    }
    return position;
  }
}
