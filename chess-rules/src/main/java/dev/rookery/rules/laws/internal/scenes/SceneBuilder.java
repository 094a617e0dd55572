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
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A position under construction, with the ways of placing pieces that scenes are made of. */
final class SceneBuilder {
  private static final ImmutableList<Integer> CLOCKS =
      ImmutableList.of(0, 0, 0, 0, 1, 7, 49, 50, 99, 100, 149, 150);

  final Rules rules;
  final Random random;
  final BoardSize size;
  final Color mover;
  final Color waiter;

  /** How pieces attack, so far as is known. It only steers the placing, and decides nothing. */
  private final RuleSet geometry;

  private final Position start;
  private final Position.Builder position;
  private Board board = Board.empty();
  private SquareSet rights = SquareSet.of();
  private SquareSet reserved = SquareSet.of();

  private final boolean hasObstacles;

  SceneBuilder(Rules rules, boolean hasObstacles, Random random) {
    this.hasObstacles = hasObstacles;
    this.rules = rules;
    this.random = random;
    start = rules.initialPosition();
    size = start.size();
    mover = random.nextBoolean() ? WHITE : BLACK;
    waiter = mover.opposite();
    geometry = rules instanceof RuleSet set ? set : RuleSet.standard();
    position =
        start.withoutEnPassant().toBuilder()
            .turn(mover)
            .halfmoveClock(pick(CLOCKS))
            .fullmoveNumber(80 + random.nextInt(9));
  }

  /** Thrown when a scene asks for a piece or a square that is not to be had. */
  @SuppressWarnings("serial")
  static final class NoRoom extends RuntimeException {
    NoRoom() {
      super(null, null, false, false);
    }
  }

  <T> T pick(Collection<T> choices) {
    if (choices.isEmpty()) {
      throw new NoRoom();
    }
    return List.copyOf(choices).get(random.nextInt(choices.size()));
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  Color eitherSide() {
    return oneIn(2) ? mover : waiter;
  }

  SquareSet free() {
    return size.squares().difference(board.occupied()).difference(reserved);
  }

  Square put(Piece piece, SquareSet squares) {
    Square square = pick(free().intersection(squares));
    board = board.with(square, piece);
    return square;
  }

  void keepEmpty(SquareSet squares) {
    reserved = reserved.union(squares);
  }

  /** Returns any piece but a royal one. */
  Piece anyPiece(Color side) {
    return Piece.of(side, pick(Sets.difference(rules.pieceTypes(), rules.royalTypes(side))));
  }

  Piece pawn(Color side) {
    return Piece.of(side, pick(Sets.intersection(rules.pawnTypes(), rules.pieceTypes())));
  }

  /** Returns a pawn, or a piece with a promotion of its own. */
  Piece promoter(Color side) {
    return Piece.of(
        side,
        pick(
            Sets.filter(
                rules.pieceTypes(),
                type ->
                    rules.pawnTypes().contains(type) || !rules.piecePromotions(type).isEmpty())));
  }

  /** Returns a piece that is not one of the standard six with its usual movement. */
  Piece fairy(Color side) {
    return Piece.of(
        side,
        pick(
            Sets.filter(
                Sets.difference(rules.pieceTypes(), rules.royalTypes(side)),
                type ->
                    !PieceType.STANDARD.contains(type)
                        || (geometry.pieceTypes().contains(type)
                            && !geometry
                                .movement(type, side)
                                .equals(RuleSet.standard().movement(type))))));
  }

  /** Returns the royal pieces that a side starts with, less those already placed. */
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

  /**
   * Returns where a side's king stands, putting it on one of some squares if it is not yet placed.
   */
  Square king(Color side, SquareSet squares) {
    List<Piece> missing = royalsToPlace(side);
    return missing.isEmpty()
        ? pick(
            board
                .squares(rules.royalTypes(side))
                .intersection(board.squares(side))
                .intersection(squares))
        : put(pick(missing), squares);
  }

  Square king(Color side) {
    return king(side, size.squares());
  }

  /**
   * Puts a side's king and rooks at home, most of them with their rights, and returns the rooks.
   */
  SquareSet castle(Color side) {
    SquareSet home = size.rank(1, side);
    Square king =
        put(
            Piece.of(side, rules.castlingKing()),
            rules.isChess960() ? home : home.intersection(file(size.files() / 2)));
    SquareSet rooks = SquareSet.of();
    for (int corner : List.of(0, size.files() - 1)) {
      SquareSet wing = home.intersection(file(corner));
      wing = rules.isChess960() ? SquareSet.between(king, wing.first()).union(wing) : wing;
      if (!oneIn(4)) {
        Square rook = put(Piece.of(side, pick(rules.castlingPartners())), wing);
        rooks = rooks.with(rook);
        rights = oneIn(6) ? rights : rights.with(rook);
      }
    }
    return rooks;
  }

  private static SquareSet file(int file) {
    return SquareSet.ofBits(0x0101010101010101L << file);
  }

  /** Plays the waiting side's double step, mostly a straight one from its second rank. */
  DoubleStep doubleStep() {
    Square origin = pick(size.rank(oneIn(8) ? 1 + random.nextInt(size.ranks()) : 2, waiter));
    Direction step = Direction.of(oneIn(2) ? 0 : random.nextInt(3) - 1, waiter == WHITE ? 1 : -1);
    Square passed = pick(origin.step(step).stream().toList());
    Square pawn = put(pawn(waiter), SquareSet.copyOf(passed.step(step).stream().toList()));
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
    return put(
        piece,
        SquareSet.copyOf(
            Sets.filter(free(), from -> from != target && attacks(piece, from).contains(target))));
  }

  /** Puts a piece where it can move to an empty square. */
  Square approach(Square target, Piece piece) {
    return put(
        piece,
        SquareSet.copyOf(
            Sets.filter(
                free(),
                from ->
                    from != target
                        && movement(piece)
                            .moves(board.with(from, piece), from, piece.color())
                            .contains(target))));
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
    return MovePattern.KING.attacks(board, centre, WHITE).intersection(size.squares());
  }

  Direction anyLine() {
    return pick(List.of(Symmetry.values()))
        .apply(oneIn(2) ? Direction.NORTH : Direction.NORTH_EAST);
  }

  /** Returns the squares of the board that lie beyond one in a direction. */
  SquareSet ray(Square from, Direction direction) {
    return from.step(direction)
        .filter(size.squares()::contains)
        .map(next -> ray(next, direction).with(next))
        .orElse(SquareSet.of());
  }

  /**
   * Lines up the mover's king and an enemy rider on either side of a square, and returns the
   * rider's.
   */
  Square pinThrough(Square middle, Direction line) {
    Square king = king(mover, ray(middle, line));
    Piece rider = anyPiece(waiter);
    Square pinner =
        put(
            rider,
            SquareSet.copyOf(
                Sets.filter(
                    ray(middle, line.opposite()),
                    from ->
                        movement(rider)
                            .attacks(Board.empty().with(from, rider), from, waiter)
                            .contains(king))));
    keepEmpty(SquareSet.between(king, pinner));
    return pinner;
  }

  /**
   * Places the royal pieces that are still missing and any obstacles, and gives the parts values of
   * their own.
   */
  Position build() {
    for (Color side : Color.values()) {
      royalsToPlace(side).forEach(royal -> put(royal, size.squares()));
      if (board.squares(side).isEmpty()) {
        put(anyPiece(side), size.squares());
      }
    }
    for (int i = hasObstacles ? random.nextInt(2 + start.board().obstacles().size()) : 0;
        i > 0;
        i--) {
      // An obstacle matters most where it is in some piece's way.
      SquareSet near = around(pick(board.pieceSquares())).intersection(free());
      board = board.withObstacles(SquareSet.of(pick(near.isEmpty() || oneIn(3) ? free() : near)));
    }
    // The gates depend on the pockets.
    rules.parts().stream().sorted(Comparator.comparing(Part.GATES::equals)).forEach(this::vary);
    return position.board(board).castlingRooks(rights).build();
  }

  /**
   * A part of a kind that is not known here keeps its value, and varies only in played positions.
   */
  @SuppressWarnings("unchecked") // Each new value is of the class of the one that it replaces.
  private <T> void vary(Part<T> part) {
    T usual = start.get(part);
    if (usual instanceof Pockets) {
      position.set(
          part,
          (T)
              Pockets.of(
                  Stream.generate(() -> anyPiece(eitherSide())).limit(random.nextInt(4)).toList()));
    } else if (usual instanceof Counts counts) {
      position.set(part, (T) Counts.of(near(counts.get(WHITE)), near(counts.get(BLACK))));
    } else if (part.equals(Part.PROMOTED_FROM)) {
      position.set(Part.PROMOTED_FROM, originalTypes());
    } else if (part.equals(Part.GATES)) {
      position.set(Part.GATES, gates());
    } else if (part.equals(Part.PROMOTED) && !rules.pawnTypes().isEmpty()) {
      SquareSet officers =
          board
              .pieceSquares()
              .difference(board.squares(rules.pawnTypes()))
              .difference(board.squares(rules.castlingKing()))
              .difference(rights);
      position.set(
          Part.PROMOTED, SquareSet.copyOf(officers.stream().filter(any -> oneIn(4)).toList()));
    }
  }

  /** Takes about half of the pieces that could have been promoted to be so. */
  private Board originalTypes() {
    Board originals = Board.empty();
    for (PieceType type : rules.pieceTypes()) {
      for (Square square : board.squares(rules.piecePromotions(type))) {
        originals = oneIn(2) ? originals : originals.with(square, Piece.of(WHITE, type));
      }
    }
    return originals;
  }

  /** A king and a rook are both on gates exactly if they may castle, as a FEN has it. */
  private SquareSet gates() {
    SquareSet gates = SquareSet.of();
    Position sofar = position.build();
    for (Color side : Color.values()) {
      SquareSet home = size.rank(1, side).intersection(board.squares(side));
      SquareSet others = home.difference(board.squares(rules.castlingPartners()));
      SquareSet castlers =
          rights.intersection(home).isEmpty()
              ? SquareSet.of()
              : home.intersection(rights.union(board.squares(rules.castlingKing())));
      if (rules.parts().contains(Part.PROMOTED)
          || sofar.get(Part.POCKETS).pieces().stream().anyMatch(piece -> piece.color() == side)) {
        gates =
            gates
                .union(castlers)
                .union(SquareSet.copyOf(others.stream().filter(any -> !oneIn(4)).toList()));
      }
    }
    return gates;
  }

  /** A counter runs up from nothing, or down to it. */
  private int near(int first) {
    return first <= 0 ? first + random.nextInt(3) : 1 + random.nextInt(first);
  }
}
