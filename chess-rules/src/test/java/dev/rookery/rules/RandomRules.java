package dev.rookery.rules;

import static dev.rookery.core.PieceType.BISHOP;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.KNIGHT;
import static dev.rookery.core.PieceType.PAWN;
import static dev.rookery.core.PieceType.QUEEN;
import static dev.rookery.core.PieceType.ROOK;

import com.google.common.base.Ascii;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.notation.Fen;
import dev.rookery.rules.variants.Changes;
import dev.rookery.rules.variants.Conditions;
import dev.rookery.rules.variants.Powers;
import dev.rookery.rules.variants.Variants;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Rule sets of every kind, made from a seed. */
public final class RandomRules {
  private static final PieceType X = PieceType.of('X', "extra");
  private static final List<String> MOVEMENTS =
      List.of(
          "BN", "gQ", "mRcpR", "NN", "nN", "fhNbR", "mNcB", "K", "WAD", "pNNW", "pR3F", "nZW",
          "FimR3", "RN", "R2", "B3D");

  /** Does nothing, but every move must be played to find that out. */
  record Passing() implements RuleChange.Effect {
    @Override
    public Board affect(Ply ply) {
      return ply.after().board();
    }
  }

  /** A piece that has captured can neither move nor check until the other side has moved. */
  record RestAfterCapture() implements RuleChange.Paralysis, RuleChange.Tally {
    static final Part<SquareSet> RESTING = Part.squares("resting");

    @Override
    public Set<Part<?>> parts() {
      return Set.of(RESTING);
    }

    @Override
    public SquareSet paralysed(RuleSet rules, Position position) {
      return position.get(RESTING);
    }

    @Override
    public Position tally(Ply ply) {
      return ply.after()
          .with(RESTING, ply.isCapture() ? SquareSet.of(ply.move().to()) : SquareSet.of());
    }
  }

  /** A side cannot be in check while the number of its captures is odd. */
  record Shield() implements RuleChange.Check, RuleChange.Tally {
    static final Part<Counts> CAPTURES = Part.counter("captures", 0);

    @Override
    public Set<Part<?>> parts() {
      return Set.of(CAPTURES);
    }

    @Override
    public SquareSet checkers(RuleSet rules, Position position, Square royal, SquareSet attackers) {
      Color side = position.board().pieceAt(royal).orElseThrow().color();
      return position.get(CAPTURES).get(side) % 2 == 0 ? attackers : SquareSet.of();
    }

    @Override
    public Position tally(Ply ply) {
      return ply.after()
          .with(CAPTURES, ply.after().get(CAPTURES).plus(ply.mover(), ply.isCapture() ? 1 : 0));
    }
  }

  /** Removes whatever ends a move on c4. */
  record Pit() implements RuleChange.Effect {
    @Override
    public Board affect(Ply ply) {
      return ply.after().board().without(Square.C4);
    }
  }

  /** A movement that is no pattern: one pattern from light squares, and another from dark ones. */
  record ByColor(MovePattern light, MovePattern dark) implements Movement.ColorDependent {
    @Override
    public SquareSet moves(Board board, Square from, Color side) {
      return (from.isLight() ? light : dark).moves(board, from, side);
    }

    @Override
    public SquareSet attacks(Board board, Square from, Color side) {
      return (from.isLight() ? light : dark).attacks(board, from, side);
    }

    @Override
    public boolean keeps(Symmetry symmetry) {
      return symmetry == Symmetry.IDENTITY;
    }
  }

  /**
   * A piece that has moved may leave a wall behind, and a capturer must put a new pawn beside it.
   */
  record Builder() implements RuleChange.Placing {
    @Override
    public Placements placements(Ply ply) {
      return ply.isCapture() && ply.rules().pieceTypes().contains(PAWN)
          ? Placements.piece(
                  PAWN, MovePattern.KING.attacks(Board.empty(), ply.move().to(), ply.mover()))
              .required()
          : Placements.obstacle(SquareSet.all()).onSquareLeft();
    }
  }

  /** The one obstacle may be moved along the fourth rank, whatever is royal. */
  record Slider() implements RuleChange.UniformPlacing {
    @Override
    public Placements placements(Position position) {
      return Placements.movedObstacle(position.size().rank(4, Color.WHITE));
    }
  }

  record Swapper(PieceType type) implements RuleChange.Swap {
    @Override
    public SquareSet partners(RuleSet rules, Position position, Square from) {
      return position.board().squares(type).contains(from)
          ? rules.attacks(position.board(), from)
          : SquareSet.of();
    }
  }

  private RandomRules() {}

  /** Returns up to three of the variants, perhaps with Chess960 and an added piece. */
  public static RuleSet combination(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RuleSet rules =
        random.nextInt(3) == 0 ? RuleSet.chess960(random.nextInt(960)) : RuleSet.standard();
    if (random.nextBoolean()) {
      rules = rules.with(pick(List.of(X, KNIGHT, BISHOP, ROOK), random), pattern(random));
      rules = rules.pieceTypes().contains(X) ? rules.promotingTo(X) : rules;
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      rules = ifAllowed(rules, each -> each.with(pick(Variants.all(), random)));
    }
    return random.nextInt(8) == 0 ? rules.with(new Passing()) : rules;
  }

  static RuleSet ifAllowed(RuleSet rules, UnaryOperator<RuleSet> change) {
    try {
      RuleSet changed = change.apply(rules);
      return changed.validate(changed.initialPosition()).isEmpty() ? changed : rules;
    } catch (IllegalArgumentException refused) {
      return rules;
    }
  }

  static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns a game with other roles, powers and small changes, on a board of any size from 4x5. */
  public static RuleSet design(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RuleSet rules = random.nextBoolean() ? RuleSet.standard() : smaller(random);
    for (int i = 2 + random.nextInt(4); i > 0; i--) {
      rules = ifAllowed(rules, each -> changed(each, random));
    }
    return rules;
  }

  private static RuleSet smaller(Random random) {
    int files = 4 + random.nextInt(5);
    int ranks = 5 + random.nextInt(4);
    RuleSet rules = RuleSet.standard().withBoardSize(BoardSize.of(files, ranks));
    String back = List.of("rnkr", "rnkbr", "rnqkbr", "rnqkbnr", "rnbqkbnr").get(files - 4);
    String fen =
        back
            + "/"
            + "p".repeat(files)
            + "/"
            + (files + "/").repeat(ranks - 4)
            + "P".repeat(files)
            + "/"
            + Ascii.toUpperCase(back)
            + (files > 4 ? " w KQkq" : " w");
    return rules.withInitialPosition(Fen.parse(rules, fen));
  }

  private static RuleSet changed(RuleSet rules, Random random) {
    PieceType type = pick(rules.pieceTypes().asList(), random);
    Color side = pick(List.of(Color.values()), random);
    BoardSize size = rules.initialPosition().size();
    return switch (random.nextInt(33)) {
      case 0 -> rules.with(type, pattern(random));
      case 1 -> rules.withMovement(Piece.of(side, type), pattern(random));
      case 2 ->
          rules.with(
              PAWN, Betza.parse(pick(List.of("mfFcefWimfnA", "mWfceFifmnD", "fKifmnD"), random)));
      case 3 ->
          rules.withRoyals(
              side,
              pick(
                  List.of(
                      new PieceType[0], new PieceType[] {QUEEN}, new PieceType[] {KING, KNIGHT}),
                  random));
      case 4 -> rules.withPawns(PAWN, KNIGHT);
      case 5 ->
          rules.withPromotionSquares(
              side, size.rank(size.ranks(), side).union(size.rank(size.ranks() - 2, side)));
      case 6 -> rules.withDoubleStep(side, size.rank(2, side).union(size.rank(3, side)));
      case 7 -> rules.withPromotions(side, random.nextBoolean() ? List.of() : List.of(type));
      case 8 -> rules.with(Powers.rifle(type));
      case 9 -> rules.with(Powers.locust(type));
      case 10 -> rules.with(Powers.freezer(type));
      case 11 -> rules.with(Powers.iron(type));
      case 12 ->
          rules.with(
              pick(
                  List.of(Changes.COMPULSORY_CAPTURE, Changes.NO_CHECKING, Changes.BLAST), random));
      case 13 -> rules.with(pick(Variants.all(), random));
      case 14, 15 ->
          rules.with(pick(List.of(new RestAfterCapture(), new Shield(), new Pit()), random));
      case 16 -> rules.with(type, new ByColor(pattern(random), pattern(random)));
      case 17 -> withAddedPiece(rules, random);
      case 18 -> rules.withChess960();
      case 19 -> rules.withCastling(pick(List.of(KING, KING, QUEEN), random), ROOK, type);
      case 20 -> rules.withOptionalPromotion(type, pick(List.of(QUEEN, KNIGHT), random));
      case 21 ->
          rules
              .withForcedPromotion(type, ROOK, BISHOP)
              .withPromotionSquares(side, size.rank(3, side));
      case 22 ->
          rules.withRegion(
              Piece.of(side, type), SquareSet.ofBits(random.nextLong()).union(size.rank(1, side)));
      case 23 ->
          rules
              .withPromotions(List.of(QUEEN))
              .withBarredSquares(Piece.of(side, type), size.rank(4, side));
      case 24 -> withObstacles(rules, random);
      case 25, 26 ->
          rules.with(pick(List.of(new Builder(), new Slider(), new Swapper(type)), random));
      case 27 -> rules.with(pick(List.of(Changes.PASSING, Changes.PASSING_ON_STALEMATE), random));
      case 28 ->
          rules.withKingsideCastling(
              Square.of(size.files() - 1, 0), Square.of(1 + random.nextInt(3), 0));
      case 29 ->
          rules
              .with(Variants.CRAZYHOUSE)
              .withOptionalPromotion(type, QUEEN)
              .withPromotionSquares(side, size.rank(3, side));
      case 30 -> rules.with(Variants.SEIRAWAN);
      default -> rules.with(pick(Conditions.all(), random));
    };
  }

  private static RuleSet withObstacles(RuleSet rules, Random random) {
    Position start = rules.initialPosition();
    SquareSet empty = start.size().squares().difference(start.board().occupied());
    SquareSet some =
        SquareSet.copyOf(empty.stream().filter(any -> random.nextInt(6) == 0).toList());
    return rules.withInitialPosition(start.withBoard(start.board().withObstacles(some)));
  }

  private static MovePattern pattern(Random random) {
    return Betza.parse(pick(MOVEMENTS, random));
  }

  /** Adds a piece that pawns promote to, and that starts in place of the knights. */
  private static RuleSet withAddedPiece(RuleSet rules, Random random) {
    Position start = rules.initialPosition();
    Board board = start.board();
    for (Square square : board.squares(KNIGHT)) {
      board = board.with(square, Piece.of(board.pieceAt(square).orElseThrow().color(), X));
    }
    return rules
        .with(X, pattern(random))
        .promotingTo(X)
        .withInitialPosition(start.withBoard(board));
  }
}
