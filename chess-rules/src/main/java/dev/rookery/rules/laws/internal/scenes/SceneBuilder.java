package dev.rookery.rules.laws.internal.scenes;

import static dev.rookery.core.Color.BLACK;
import static dev.rookery.core.Color.WHITE;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import dev.rookery.core.Board;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Counts;
import dev.rookery.core.Direction;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Pockets;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.Catalog;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A position under construction, with the methods that scenes use to place pieces. */
final class SceneBuilder {
  private static final ImmutableList<Integer> CLOCKS =
      ImmutableList.of(0, 0, 0, 0, 1, 7, 49, 50, 99, 100, 149, 150);

  private final Rules rules;
  final Random random;
  final BoardSize size;
  final Color mover;
  final Color waiter;

  /** The movements, as far as they are known. They guide where pieces go, never what is legal. */
  private final RuleSet geometry;

  private final boolean hasObstacles;
  private final Position start;
  private final Position.Builder position;
  private Board board;
  private SquareSet rights = SquareSet.of();
  private SquareSet reserved = SquareSet.of();

  SceneBuilder(Rules rules, boolean hasObstacles, Random random) {
    this.hasObstacles = hasObstacles;
    this.rules = rules;
    this.random = random;
    start = rules.initialPosition();
    size = start.size();
    board = Board.empty(size);
    mover = random.nextBoolean() ? WHITE : BLACK;
    waiter = mover.opposite();
    geometry = rules instanceof RuleSet set ? set : RuleSet.standard();
    position =
        start.withoutEnPassant().toBuilder()
            .turn(mover)
            .halfmoveClock(pick(CLOCKS))
            .fullmoveNumber(80 + random.nextInt(9));
  }

  /** Thrown when a scene asks for a piece or a square that is not available. */
  @SuppressWarnings("serial")
  static final class NoRoom extends RuntimeException {
    NoRoom() {
      super(null, null, false, false);
    }
  }

  /** Abandons a scene that needs a {@code Victims} stage, if the rules have none. */
  void requireVictimsStage() {
    if (geometry.changes().stream().noneMatch(RuleChange.Victims.class::isInstance)) {
      throw new NoRoom();
    }
  }

  <T> T pick(Collection<T> choices) {
    List<T> list = List.copyOf(choices);
    if (list.isEmpty()) {
      throw new NoRoom();
    }
    return list.get(random.nextInt(list.size()));
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  Color eitherSide() {
    return oneIn(2) ? mover : waiter;
  }

  SquareSet moversRank(int rank) {
    return size.rank(rank, mover);
  }

  private SquareSet free() {
    return size.squares().difference(board.occupied()).difference(reserved);
  }

  Square put(Piece piece, SquareSet squares) {
    Square square = pick(free().intersection(squares).intersection(standingSquares(piece)));
    board = board.with(square, piece);
    return square;
  }

  /** Without this, few random positions would have every piece of xiangqi within its region. */
  private SquareSet standingSquares(Piece piece) {
    return geometry.hasSpecialRoles() && geometry.pieceTypes().contains(piece.type())
        ? geometry.standingSquares(piece)
        : size.squares();
  }

  Square put(Piece piece) {
    return put(piece, size.squares());
  }

  Square putBeside(Square neighbour, Color side) {
    return put(anyPiece(side), around(neighbour));
  }

  void keepEmpty(SquareSet squares) {
    reserved = reserved.union(squares);
  }

  /** Returns any piece except a royal one. */
  Piece anyPiece(Color side) {
    return Piece.of(side, pick(Sets.difference(rules.pieceTypes(), rules.royalTypes(side))));
  }

  Piece anyPiece() {
    return anyPiece(eitherSide());
  }

  Piece pawnOrAnyPiece(Color side) {
    return oneIn(2) ? pawn(side) : anyPiece(side);
  }

  Piece pawn(Color side) {
    return Piece.of(side, pick(Sets.intersection(rules.pawnTypes(), rules.pieceTypes())));
  }

  /** Returns a pawn, or another piece that can promote. */
  Piece promoter(Color side) {
    return Piece.of(side, pick(Sets.filter(rules.pieceTypes(), this::canPromote)));
  }

  private boolean canPromote(PieceType type) {
    return rules.pawnTypes().contains(type) || !rules.piecePromotions(type).isEmpty();
  }

  /** Returns an added piece, or a standard piece whose movement was changed. It is not royal. */
  Piece addedPiece(Color side) {
    Set<PieceType> types = Sets.difference(rules.pieceTypes(), rules.royalTypes(side));
    return Piece.of(side, pick(Sets.filter(types, type -> isAdded(type, side))));
  }

  private boolean isAdded(PieceType type, Color side) {
    return !PieceType.STANDARD.contains(type)
        || (geometry.pieceTypes().contains(type)
            && !geometry.movement(type, side).equals(RuleSet.standard().movement(type)));
  }

  /** Returns the royal pieces that a side starts with, except those already placed. */
  private List<Piece> royalsToPlace(Color side) {
    List<Piece> missing = new ArrayList<>();
    for (PieceType type : rules.royalTypes(side)) {
      Piece royal = Piece.of(side, type);
      int atTheStart = start.board().squares(royal).size() + start.get(Part.POCKETS).count(royal);
      missing.addAll(
          Collections.nCopies(Math.max(0, atTheStart - board.squares(royal).size()), royal));
    }
    return missing;
  }

  /** Returns the square of a side's king, first putting it on one of the squares if necessary. */
  Square king(Color side, SquareSet squares) {
    List<Piece> missing = royalsToPlace(side);
    SquareSet placed = board.squares(side, rules.royalTypes(side));
    return missing.isEmpty() ? pick(placed.intersection(squares)) : put(pick(missing), squares);
  }

  Square king(Color side) {
    return king(side, size.squares());
  }

  /** Puts a side's king and rooks at home, usually with castling rights, and returns the rooks. */
  SquareSet castle(Color side) {
    SquareSet home = size.rank(1, side);
    SquareSet kingSquares =
        rules.isChess960() ? home : home.intersection(size.file(kingFile(side)));
    Square king = put(Piece.of(side, rules.castlingKing()), kingSquares);
    SquareSet rooks = SquareSet.of();
    for (int corner : List.of(0, size.files() - 1)) {
      SquareSet wing = home.intersection(size.file(corner));
      wing = rules.isChess960() ? SquareSet.between(king, wing.first()).union(wing) : wing;
      if (!oneIn(4)) {
        Square rook = put(Piece.of(side, pick(rules.castlingPartners())), wing);
        rooks = rooks.with(rook);
        rights = oneIn(6) ? rights : rights.with(rook);
      }
    }
    return rooks;
  }

  private int kingFile(Color side) {
    SquareSet kings = start.board().squares(Piece.of(side, rules.castlingKing()));
    return kings.size() == 1 && !start.castlingRooks().isEmpty()
        ? kings.first().file()
        : size.files() / 2;
  }

  /** Plays the waiting side's double step, mostly a straight one from its second rank. */
  DoubleStep doubleStep() {
    Square origin = pick(size.rank(oneIn(8) ? 1 + random.nextInt(size.ranks()) : 2, waiter));
    Direction step = Direction.of(oneIn(2) ? 0 : random.nextInt(3) - 1, waiter == WHITE ? 1 : -1);
    Square passed = pick(origin.step(step, size).stream().toList());
    Square pawn = put(pawn(waiter), SquareSet.copyOf(passed.step(step, size).stream().toList()));
    keepEmpty(SquareSet.of(origin, passed));
    position.enPassant(passed, pawn).halfmoveClock(0);
    return new DoubleStep(origin, passed, pawn);
  }

  record DoubleStep(Square origin, Square passed, Square pawn) {}

  Square promotionSquare() {
    return pick(rules instanceof RuleSet set ? set.promotionSquares(mover) : size.rank(1, waiter));
  }

  /** Puts a piece where it attacks a square. */
  Square attack(Square target, Piece piece) {
    SquareSet origins = free().without(target);
    return put(piece, origins.filter(from -> attacks(piece, from).contains(target)));
  }

  Square attackBy(Color side, Square target) {
    return attack(target, anyPiece(side));
  }

  /** Puts a piece where it can move to an empty square. */
  void approach(Square target, Piece piece) {
    put(piece, free().without(target).filter(from -> moves(piece, from).contains(target)));
  }

  private SquareSet moves(Piece piece, Square from) {
    return movement(piece).moves(board.with(from, piece), from, piece.color());
  }

  SquareSet attacks(Piece piece, Square from) {
    return movement(piece).attacks(board.with(from, piece), from, piece.color());
  }

  private Movement movement(Piece piece) {
    return geometry.pieceTypes().contains(piece.type())
        ? geometry.movement(piece.type(), piece.color())
        : Catalog.AMAZON;
  }

  SquareSet around(Square centre) {
    return MovePattern.KING.attacks(board, centre, WHITE);
  }

  Direction anyLine() {
    return pick(List.of(Symmetry.values()))
        .apply(oneIn(2) ? Direction.NORTH : Direction.NORTH_EAST);
  }

  /** Returns the squares from {@code from}, exclusive, to the edge of the board. */
  SquareSet ray(Square from, Direction direction) {
    return from.step(direction, size)
        .map(next -> ray(next, direction).with(next))
        .orElse(SquareSet.of());
  }

  Square pinThrough(Square middle) {
    return pinThrough(middle, anyLine());
  }

  /** Puts the mover's king and a pinner on opposite sides of a square, and returns the pinner. */
  Square pinThrough(Square middle, Direction line) {
    Square king = king(mover, ray(middle, line));
    Piece rider = anyPiece(waiter);
    Predicate<Square> aimsAtKing =
        from ->
            movement(rider)
                .attacks(Board.empty(size).with(from, rider), from, waiter)
                .contains(king);
    Square pinner = put(rider, ray(middle, line.opposite()).filter(aimsAtKing));
    keepEmpty(SquareSet.between(king, pinner));
    return pinner;
  }

  /** Adds the missing royal pieces and any obstacles, and gives the parts random values. */
  Position build() {
    for (Color side : Color.values()) {
      royalsToPlace(side).forEach(this::put);
      if (board.squares(side).isEmpty()) {
        put(anyPiece(side));
      }
    }
    int obstacles = hasObstacles ? random.nextInt(2 + start.board().obstacles().size()) : 0;
    for (int i = 0; i < obstacles; i++) {
      // An obstacle matters most where it is in some piece's way.
      SquareSet near = around(pick(board.pieceSquares())).intersection(free());
      board = board.withObstacles(SquareSet.of(pick(near.isEmpty() || oneIn(3) ? free() : near)));
    }
    // The gates depend on the pockets.
    rules.parts().stream().sorted(Comparator.comparing(Part.GATES::equals)).forEach(this::vary);
    return position.board(board).castlingRooks(rights).build();
  }

  /** A part of an unknown kind keeps its initial value. It varies only in random play. */
  @SuppressWarnings("unchecked") // Each new value is of the class of the one that it replaces.
  private <T> void vary(Part<T> part) {
    T initial = start.get(part);
    if (initial instanceof Pockets) {
      List<Piece> inHand = Stream.generate(this::anyPiece).limit(random.nextInt(4)).toList();
      position.set(part, (T) Pockets.of(inHand));
    } else if (initial instanceof Counts counts) {
      Counts varied = Counts.of(randomCount(counts.get(WHITE)), randomCount(counts.get(BLACK)));
      position.set(part, (T) varied);
    } else if (part.equals(Part.PROMOTED_FROM)) {
      position.set(Part.PROMOTED_FROM, originalTypes());
    } else if (part.equals(Part.GATES)) {
      position.set(Part.GATES, gates());
    } else if (part.equals(Part.PROMOTED) && !rules.pawnTypes().isEmpty()) {
      SquareSet pawns = board.squares(rules.pawnTypes());
      SquareSet castlers = board.squares(rules.castlingKing()).union(rights);
      SquareSet officers = board.pieceSquares().difference(pawns).difference(castlers);
      position.set(Part.PROMOTED, officers.filter(any -> oneIn(4)));
    }
  }

  /** Marks as promoted about half of the pieces that could have come from a promotion. */
  private Board originalTypes() {
    Board originals = Board.empty(size);
    for (PieceType type : rules.pieceTypes()) {
      for (Square square : board.squares(rules.piecePromotions(type))) {
        originals = oneIn(2) ? originals : originals.with(square, Piece.of(WHITE, type));
      }
    }
    return originals;
  }

  /** As in a FEN, a king and a rook are both on gates if and only if they may castle. */
  private SquareSet gates() {
    SquareSet gates = SquareSet.of();
    Position soFar = position.build();
    for (Color side : Color.values()) {
      SquareSet home = size.rank(1, side).intersection(board.squares(side));
      SquareSet others = home.difference(board.squares(rules.castlingPartners()));
      SquareSet castlers =
          rights.intersection(home).isEmpty()
              ? SquareSet.of()
              : home.intersection(rights.union(board.squares(rules.castlingKing())));
      if (rules.parts().contains(Part.PROMOTED)
          || soFar.get(Part.POCKETS).pieces().stream().anyMatch(piece -> piece.color() == side)) {
        gates = gates.union(castlers).union(others.filter(any -> !oneIn(4)));
      }
    }
    return gates;
  }

  /** Returns a likely value for a counter, which counts either up from zero or down to zero. */
  private int randomCount(int initial) {
    return initial <= 0 ? initial + random.nextInt(3) : 1 + random.nextInt(initial);
  }
}
