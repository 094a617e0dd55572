package dev.rookery.notation.internal.move;

import static dev.rookery.core.PieceType.PAWN;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.PieceType;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.text.Alphabet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The parsed text of a move. {@link MoveMatcher} matches it against a position.
 *
 * @param isPromotedPiece whether the letter follows a plus, and so names what the piece once was
 * @param hasPlus whether a plus follows the target, which is a check or a promotion as in shogi
 */
public record WrittenMove(
    Form form,
    char piece,
    boolean isPromotedPiece,
    SquareSet origins,
    @Nullable Square to,
    char promotion,
    boolean hasPlus,
    @Nullable WrittenPlacement placement) {
  /** Stands for a letter that the text leaves out. */
  public static final char ANY = ' ';

  /** The kinds of text. */
  public enum Form {
    ORDINARY,
    DROP,
    KINGSIDE,
    QUEENSIDE,
    PASS
  }

  private static final SquareSet NONE = SquareSet.of();
  private static final String SIGNS = MoveSyntax.SIGNS;
  private static final Pattern PASS = Pattern.compile("(?:--|Z0|0000|@@@@|<>)" + SIGNS);
  private static final Pattern CASTLING =
      Pattern.compile("[Oo0][-–—‑]?[Oo0]([-–—‑]?[Oo0])?" + SIGNS);

  /** Returns what the text says on a board of some size, or null if it is not a move. */
  public static @Nullable WrittenMove parse(String text, BoardSize size) {
    MoveSyntax syntax = MoveSyntax.of(size);
    WrittenMove move = parse(text, syntax, null);
    Matcher placing = move == null ? syntax.placing().matcher(text) : null;
    if (placing == null || !placing.matches()) {
      return move;
    }
    move = parse(placing.group(1), syntax, WrittenPlacement.parse(placing.group(2)));
    return move == null || move.form == Form.PASS ? null : move;
  }

  private static @Nullable WrittenMove parse(
      String text, MoveSyntax syntax, @Nullable WrittenPlacement placement) {
    WrittenMove ordinary = new OrdinaryMoveParser(text, syntax).parse(placement);
    if (ordinary != null) {
      return ordinary;
    }
    Matcher castling = CASTLING.matcher(text);
    if (PASS.matcher(text).matches()) {
      return new WrittenMove(Form.PASS, ANY, false, NONE, null, ANY, false, placement);
    } else if (castling.matches()) {
      Form side = castling.group(1) == null ? Form.KINGSIDE : Form.QUEENSIDE;
      return new WrittenMove(side, ANY, false, NONE, null, ANY, false, placement);
    }
    Matcher drop = syntax.drop().matcher(text);
    if (drop.matches()) {
      char piece = drop.group(1) == null ? PAWN.letter() : letter(drop.group(1).charAt(0));
      Square to = Square.valueOf(Ascii.toUpperCase(drop.group(2)));
      return new WrittenMove(Form.DROP, piece, false, NONE, to, ANY, false, placement);
    }

    return syntax.capitalSquares().matcher(text).matches()
        ? new OrdinaryMoveParser(Ascii.toLowerCase(text), syntax).parse(placement)
        : null;
  }

  /** Returns the squares that a pawn's move may start from if its text names only the target. */
  static SquareSet pawnOrigins(Square target, boolean captures) {
    SquareSet file = BoardSize.LARGEST.file(target.file());
    return captures ? SquareSet.all().difference(file) : file;
  }

  static char letter(char symbol) {
    return Ascii.toUpperCase(Alphabet.toLetter(symbol));
  }

  /** Returns whether every letter in the text is a piece of these rules. */
  public boolean isKnownTo(Rules rules) {
    return (piece == ANY || rules.pieceType(piece).isPresent())
        && (promotion == ANY || rules.pieceType(promotion).isPresent())
        && (placement == null || placement.isKnownTo(rules));
  }

  /** Returns whether a plus in the text may be about a promotion as in shogi. */
  public boolean mayMarkPromotion(Rules rules) {
    return isPromotedPiece || (hasPlus && rules.parts().contains(Part.PROMOTED_FROM));
  }

  /**
   * Plays the move if the replay can resolve it without a position, and returns it, or else null.
   *
   * @throws dev.rookery.core.IllegalMoveException if the move is a pass that the rules forbid
   */
  public @Nullable Move tryPlay(Rules rules, Replay replay) {
    if (placement != null || mayMarkPromotion(rules)) {
      return null;
    } else if (form == Form.KINGSIDE || form == Form.QUEENSIDE) {
      return CastlingMoves.tryStandard(rules, replay, form == Form.KINGSIDE);
    } else if (form == Form.PASS) {
      replay.play(Move.PASS);
      return Move.PASS;
    }
    PieceType type = form == Form.ORDINARY ? rules.pieceType(piece).orElse(null) : null;
    Optional<PieceType> promoted = promotion == ANY ? Optional.empty() : rules.pieceType(promotion);
    return type == null || promoted.isEmpty() != (promotion == ANY)
        ? null
        : replay.tryPlay(type, origins, requireNonNull(to), promoted);
  }
}
