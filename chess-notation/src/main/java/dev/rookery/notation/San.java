package dev.rookery.notation;

import static dev.rookery.core.Color.WHITE;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import dev.rookery.core.Game;
import dev.rookery.core.IllegalMoveException;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.Position;
import dev.rookery.core.Reason;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.Violation;
import dev.rookery.notation.internal.move.MoveMatcher;
import dev.rookery.notation.internal.move.SanWriter;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.text.Alphabet;
import dev.rookery.notation.internal.text.Quoting;
import dev.rookery.notation.internal.text.Span;
import java.util.List;
import java.util.Optional;

/**
 * Standard algebraic notation, such as {@code Nf3}.
 *
 * <p>The parser also accepts what people type: {@code 0-0}, {@code e8Q}, figurines, long algebraic,
 * UCI, {@code e.p.}, and missing or redundant capture and check signs. A lower-case {@code b} is
 * always the file. Where pieces promote as in shogi, {@code +P} is a promoted pawn, and a final
 * {@code +} promotes unless the move gives check without promoting.
 *
 * <pre>{@code
 * Game game = San.play(Game.of(RuleSet.standard()), "1. e4 e5");
 * San.parse(game, "Nf3"); // => g1f3
 * San.format(game, Move.of(Square.F1, Square.C4)); // => Bc4
 * }</pre>
 */
public final class San {

  /** Reasons that say little about what the player meant, the least useful first. */
  private static final ImmutableList<Reason> VAGUE =
      ImmutableList.of(Reason.UNREACHABLE, Reason.BLOCKED);

  private San() {}

  /**
   * Reads a move in a game's current position. See {@link #parse(Rules, Position, CharSequence)}.
   */
  public static Move parse(Game game, CharSequence text) {
    return parse(game.rules(), game.position(), text);
  }

  /**
   * Returns the one legal move that a text means.
   *
   * @throws NotationException if the text is not a move
   * @throws AmbiguousMoveException if the text matches several legal moves
   * @throws IllegalMoveException if the text matches no legal move
   */
  public static Move parse(Rules rules, Position position, CharSequence text) {
    return parse(rules, position, text, PieceLetters.ENGLISH);
  }

  /** Reads a move that has another language's letters, in a game's current position. */
  public static Move parse(Game game, CharSequence text, PieceLetters letters) {
    return parse(game.rules(), game.position(), text, letters);
  }

  /** Reads a move as {@link #parse(Rules, Position, CharSequence)} does, with the given letters. */
  public static Move parse(
      Rules rules, Position position, CharSequence text, PieceLetters letters) {
    Span span = Span.of(text).trimTo(Span.WORD);
    String english =
        letters.toEnglish(span.text()).orElseThrow(() -> unknownPiece(span, rules, letters));
    if (letters.clashWith(rules, span.text())) {
      throw span.expected("piece letters that no added piece has");
    }
    WrittenMove written = WrittenMove.parse(english, position.size());
    if (written == null) {
      throw span.expected(
          letters.fromEnglish("a move such as e4, Nf3, O-O or e7e8q")
              + Quoting.foreignLetter(span.text()));
    }
    if (!written.isKnownTo(rules)) {
      throw unknownPiece(span, rules, letters);
    }
    MoveMatcher matcher = new MoveMatcher(written, rules, position);
    List<Move> legal = matcher.legalMoves();
    if (legal.size() > 1) {
      String choices =
          legal.stream().map(move -> format(rules, position, move)).collect(joining(" or "));
      throw new AmbiguousMoveException(
          span.expected(letters.fromEnglish(choices)), ImmutableList.copyOf(legal));
    }
    if (legal.isEmpty()) {
      throw whyNone(matcher);
    }
    return legal.get(0);
  }

  private static NotationException unknownPiece(Span move, Rules rules, PieceLetters letters) {
    String known =
        letters.equals(PieceLetters.ENGLISH)
            ? new Alphabet(rules.pieceTypes()).letters()
            : "one of " + letters;
    return move.expected("a move whose pieces are each " + known);
  }

  private static IllegalMoveException whyNone(MoveMatcher matcher) {
    Rules rules = matcher.rules();
    Position position = matcher.position();
    WrittenMove written = matcher.text();
    Square to = written.to();
    List<Move> attempts = matcher.attempts();
    if (attempts.isEmpty() && (to == null || matcher.namesItsMover())) {
      String message = position.turn() + " has no right to castle on that side";
      return new IllegalMoveException(Violation.of(Reason.NO_CASTLING_RIGHT, message, List.of()));
    }
    if (to == null || attempts.size() == 1) {
      return new IllegalMoveException(rules.whyIllegal(position, attempts.get(0)).orElseThrow());
    }
    Piece piece = Piece.of(position.turn(), rules.pieceType(written.piece()).orElseThrow());
    Violation best =
        Violation.of(Reason.UNREACHABLE, "no " + piece + " can move to " + to, List.of(to));
    for (Move move : attempts) {
      Violation next = rules.whyIllegal(position, move).orElseThrow();
      best = usefulness(next) > usefulness(best) ? next : best;
    }
    return new IllegalMoveException(best);
  }

  private static int usefulness(Violation violation) {
    return VAGUE.contains(violation.reason()) ? VAGUE.indexOf(violation.reason()) : VAGUE.size();
  }

  /** Writes a move in a game's current position, as {@link #format(Rules, Position, Move)} does. */
  public static String format(Game game, Move move) {
    return format(game.rules(), game.position(), move);
  }

  /** Writes the move that has just been played, if one has. */
  public static Optional<String> formatLast(Game game) {
    return game.lastMove().map(move -> format(game.undo(), move));
  }

  /**
   * Writes a move in the shortest standard form, with {@code +} for check and {@code #} for mate,
   * or for any other ending that has a winner. A drop is {@code N@f3}, and a pass is {@code --}.
   *
   * @throws IllegalMoveException if the move is not legal
   */
  public static String format(Rules rules, Position position, Move move) {
    if (move.isPass()) {
      Position unused = rules.pass(position); // Throws if not even a null move is allowed.
      return SanWriter.PASS;
    }
    return SanWriter.write(rules.ply(position, move));
  }

  /**
   * Writes a move in long algebraic notation, which names the origin: {@code Ng1-f3} or {@code
   * e5xd6}.
   */
  public static String formatLong(Game game, Move move) {
    return move.isPass()
        ? format(game, move)
        : SanWriter.writeLong(game.rules().ply(game.position(), move));
  }

  /**
   * Plays a list of moves, such as {@code 1. e4 d5 2. Nf3}, and returns the game after them. Move
   * numbers and a final result are ignored, and {@code --} is a {@linkplain Game#pass pass}. For
   * comments and variations, use the PGN reader.
   *
   * <p>This method throws the same exceptions as {@link #parse(Game, CharSequence)}. The message
   * gives the line and the column of the move that failed, and its place in the list, counted from
   * 1.
   */
  public static Game play(Game game, CharSequence moves) {
    return MoveLists.play(game, moves, San::parse);
  }

  /** Plays a list of moves that has another language's letters. */
  public static Game play(Game game, CharSequence moves, PieceLetters letters) {
    return MoveLists.play(game, moves, (before, move) -> parse(before, move, letters));
  }

  /** Writes all the moves of a game with their numbers, such as {@code 1. e4 d5 2. Nf3}. */
  public static String formatMoves(Game game) {
    return MoveLists.format(game, (before, move) -> number(before) + format(before, move));
  }

  private static String number(Game before) {
    int number = before.position().fullmoveNumber();
    if (before.position().turn() == WHITE) {
      return number + ". ";
    }
    return before.plies() == 0 ? number + "... " : "";
  }
}
