package dev.rookery.notation;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import dev.rookery.core.Game;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.Placement;
import dev.rookery.core.Position;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.move.CastlingMoves;
import dev.rookery.notation.internal.text.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Moves as engines write them, such as {@code e2e4}, {@code e7e8q} and {@code N@f3}.
 *
 * <p>Castling is written {@code e1g1} in standard chess, and as the king taking its rook in
 * Chess960. Both forms are accepted in standard chess. The second form is also written if the king
 * could reach the same square without castling.
 *
 * <p>Variants are written as Fairy-Stockfish writes them: {@code b3d1+} for a promotion as in
 * shogi, {@code e2e4,e4e5} for a move with an obstacle, and {@code b1c3e} for a piece that enters
 * on the square that was left. A piece that enters on the rook's square during castling is written
 * {@code h1e1e}.
 *
 * <pre>{@code
 * San.formatMoves(Uci.play(Game.of(RuleSet.standard()), "e2e4 g8f6")); // => 1. e4 Nf6
 * }</pre>
 */
public final class Uci {
  private static final String SPACE = "[" + Span.SPACES + "]*+";
  private static final String MOVE = "(?:##[a-z+]?|[a-z]@#)".replace("#", Coordinates.FORM);
  private static final String PLACEMENT = "(?:,(?:#|[a-z]@)#)?".replace("#", Coordinates.FORM);
  private static final Pattern FORM =
      Pattern.compile(SPACE + "(?i:" + MOVE + PLACEMENT + "|0000)" + SPACE);

  private Uci() {}

  /**
   * Reads a move in a game's current position. See {@link #parse(Rules, Position, CharSequence)}.
   */
  public static Move parse(Game game, CharSequence text) {
    return parse(game.rules(), game.position(), text);
  }

  /**
   * Returns the legal move that a text names.
   *
   * @throws NotationException if the text is not two squares and an optional promotion
   * @throws dev.rookery.core.IllegalMoveException if the move is not legal
   */
  public static Move parse(Rules rules, Position position, CharSequence text) {
    Span span = Span.of(text);
    if (!span.matches(FORM)) {
      throw span.expected("a move such as e2e4 or e7e8q");
    }
    return San.parse(rules, position, Ascii.toLowerCase(text));
  }

  /** Writes a move in a game's current position, or else the move that has just been played. */
  public static String format(Game game, Move move) {
    Position position = game.position();
    boolean isPlayed =
        game.lastMove().equals(Optional.of(move))
            && !position.board().squares(position.turn()).contains(move.from());
    return format(game.rules(), isPlayed ? game.undo().position() : position, move);
  }

  /** Writes the move that has just been played, if one has. */
  public static Optional<String> formatLast(Game game) {
    return game.lastMove().map(move -> format(game.undo(), move));
  }

  /** Plays a list of moves, such as {@code e2e4 d7d5 g1f3}, in the same way as {@link San#play}. */
  public static Game play(Game game, CharSequence moves) {
    return MoveLists.play(game, moves, Uci::parse);
  }

  /** Writes all the moves of a game, such as {@code e2e4 d7d5 g1f3}. */
  public static String formatMoves(Game game) {
    return MoveLists.format(
        game, (before, move) -> format(before.rules(), before.position(), move));
  }

  /**
   * Returns the legal moves that dragging a piece between two squares could mean: none, one, or one
   * for each promotion or placement. Dragging the king onto its rook means castling. So does
   * dragging it to its square after castling, unless the king can also move there without castling.
   */
  public static List<Move> moves(Game game, Square from, Square to) {
    List<Move> direct = new ArrayList<>();
    List<Move> castling = new ArrayList<>();
    for (Move move : game.legalMoves()) {
      if (move.from() == from && from != to && move.dropped().isEmpty() && !move.isPass()) {
        if (move.to() == to) {
          direct.add(move);
        } else if (CastlingMoves.asKingSteps(game.rules(), game.position(), move).to() == to) {
          castling.add(move);
        }
      }
    }
    return List.copyOf(direct.isEmpty() ? castling : direct);
  }

  /**
   * Returns the destinations of each piece that can move, as UCI writes them: g1 for White's short
   * castling, for example. Drops and passes are left out. {@link #moves} turns an origin and a
   * destination into moves.
   */
  public static ImmutableMap<Square, SquareSet> destinations(Game game) {
    Map<Square, SquareSet> destinations = new EnumMap<>(Square.class);
    for (Move move : game.legalMoves()) {
      if (move.dropped().isEmpty() && !move.isPass()) {
        Square to = asWritten(game.rules(), game.position(), move).to();
        destinations.merge(move.from(), SquareSet.of(to), SquareSet::union);
      }
    }
    return ImmutableMap.copyOf(destinations);
  }

  /** Writes a move, without checking that it is legal. A pass is {@code 0000}. */
  public static String format(Rules rules, Position position, Move move) {
    Move written = asWritten(rules, position, move);
    Placement placement = move.placement().orElse(null);
    if (placement != null
        && placement.type().isPresent()
        && placement.square() == move.to()
        && CastlingMoves.isCastling(rules, position, move)) {
      return Move.of(move.to(), move.from()).with(placement).toString();
    }
    String text = (placement == null ? written : written.with(placement)).toString();
    int squares = (move.from().toString() + move.to()).length();
    return promotesAsInShogi(rules, position, move)
        ? text.substring(0, squares) + "+" + text.substring(squares + 1)
        : text;
  }

  private static boolean promotesAsInShogi(Rules rules, Position position, Move move) {
    Piece piece = position.board().pieceAt(move.from()).orElse(null);
    return piece != null
        && move.promotion().isPresent()
        && rules.parts().contains(Part.PROMOTED_FROM)
        && rules.piecePromotions(piece.type()).contains(move.promotion().get());
  }

  /** Returns a move without its placement, and with the target that its text names. */
  private static Move asWritten(Rules rules, Position position, Move move) {
    if (rules.isChess960() || !CastlingMoves.isCastling(rules, position, move)) {
      return move.withoutPlacement();
    }
    Move steps = CastlingMoves.asKingSteps(rules, position, move);
    boolean isAmbiguous =
        steps.to() == steps.from()
            || (rules.validate(position).isEmpty()
                && CastlingMoves.isLegalWithAnyPlacement(rules, position, steps));
    return isAmbiguous ? move.withoutPlacement() : steps;
  }
}
