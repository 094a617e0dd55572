package dev.rookery.notation.internal.move;

import static dev.rookery.core.PieceType.PAWN;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.rookery.core.Move;
import dev.rookery.core.Part;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Placement;
import dev.rookery.core.Ply;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.internal.text.Alphabet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parsed text of a move, not yet matched against a position. */
public record WrittenMove(
    Form form,
    char piece,
    long origins,
    @Nullable Square to,
    char promotion,
    @Nullable WrittenPlacement placement) {
  /** Stands for a letter that the text leaves out. */
  public static final char ANY = ' ';

  /** After two bare squares, this is a promotion if the piece has one, and otherwise a check. */
  private static final char PLUS = '+';

  /** The kinds of text. */
  public enum Form {
    ORDINARY,
    DROP,
    KINGSIDE,
    QUEENSIDE,
    PASS
  }

  private static final String SIGNS = "[+#!?†‡]{0,5}";
  private static final String SUFFIX = SIGNS + "(?: ?\\(?e\\.?p\\.?\\)?)?" + SIGNS;
  private static final Pattern PASS = Pattern.compile("(?:--|Z0|0000|@@@@|<>)" + SIGNS);
  private static final Pattern CASTLING =
      Pattern.compile("[Oo0][-–—‑]?[Oo0]([-–—‑]?[Oo0])?" + SIGNS);
  private static final Pattern DROP =
      Pattern.compile("([A-Za-z♔-♟])?\uFE0E?@([a-hA-H][1-8])" + SIGNS);
  private static final Pattern CAPITAL_SQUARES =
      Pattern.compile("[A-H][1-8](?:[-X]?[A-H][1-8])?(?:=?[A-Z])?" + SIGNS);

  /** A lower-case a to h is always a file, so that bxc3 is never taken for a bishop's move. */
  private static final Pattern ORDINARY =
      Pattern.compile(
          "(?<piece>[A-Zi-wyz♔-♟])?\uFE0E?(?<file>[a-h])?(?<rank>[1-8])?(?<sign>[-–—x:×X])?(?<to>[a-h][1-8])"
              + "(?:[=/(]?(?<promotion>[A-Za-z♔-♟])\\)?)??"
              + SUFFIX);

  private static final Pattern PLACING =
      Pattern.compile("(.+?)(" + WrittenPlacement.FORM + ")" + SIGNS);

  /** Returns what the text says, or null if it is not a move. */
  public static @Nullable WrittenMove parse(String text) {
    WrittenMove move = parse(text, null);
    Matcher placing = PLACING.matcher(text);
    if (move != null || !placing.matches()) {
      return move;
    }
    move = parse(placing.group(1), WrittenPlacement.parse(placing.group(2)));
    return move == null || move.form == Form.PASS ? null : move;
  }

  private static @Nullable WrittenMove parse(String text, @Nullable WrittenPlacement placement) {
    Matcher castling = CASTLING.matcher(text);
    if (PASS.matcher(text).matches()) {
      return new WrittenMove(Form.PASS, ANY, 0, null, ANY, placement);
    } else if (castling.matches()) {
      Form side = castling.group(1) == null ? Form.KINGSIDE : Form.QUEENSIDE;
      return new WrittenMove(side, ANY, 0, null, ANY, placement);
    }
    Matcher drop = DROP.matcher(text);
    if (drop.matches()) {
      char piece = drop.group(1) == null ? PAWN.letter() : letter(drop.group(1));
      Square to = Square.valueOf(Ascii.toUpperCase(drop.group(2)));
      return new WrittenMove(Form.DROP, piece, 0, to, ANY, placement);
    }
    Matcher move =
        ORDINARY.matcher(CAPITAL_SQUARES.matcher(text).matches() ? Ascii.toLowerCase(text) : text);
    return move.matches() ? ordinary(move, placement) : null;
  }

  private static WrittenMove ordinary(Matcher move, @Nullable WrittenPlacement placement) {
    char piece = letter(move.group("piece"));
    char file = Ascii.toLowerCase(letter(move.group("file")));
    char rank = letter(move.group("rank"));
    boolean captures = move.group("sign") != null && "x:×X".contains(move.group("sign"));
    Square to = Square.valueOf(Ascii.toUpperCase(move.group("to")));
    char mover = piece == ANY && (file == ANY || rank == ANY) ? PAWN.letter() : piece;
    long origins = file == ANY ? -1 : fileOf(file - 'a');
    if (rank != ANY) {
      origins &= 0xFFL << (8 * (rank - '1'));
    }
    if (mover == PAWN.letter() && file == ANY && rank == ANY) {
      // With no file named, "d5" is a step ahead and only "xd5" a capture.
      origins &= captures ? ~fileOf(to.file()) : fileOf(to.file());
    }
    boolean hasPlus = mover == ANY && move.group().startsWith("+", move.end("to"));
    char promotion = hasPlus ? PLUS : letter(move.group("promotion"));
    return new WrittenMove(Form.ORDINARY, mover, origins, to, promotion, placement);
  }

  private static long fileOf(int file) {
    return 0x0101010101010101L << file;
  }

  private static char letter(@Nullable String symbol) {
    return symbol == null ? ANY : Ascii.toUpperCase(Alphabet.toLetter(symbol.charAt(0)));
  }

  /** Returns whether every letter in the text is a piece of these rules. */
  public boolean isKnownTo(Rules rules) {
    return (piece == ANY || rules.pieceType(piece).isPresent())
        && (promotion == ANY || promotion == PLUS || rules.pieceType(promotion).isPresent())
        && (placement == null || placement.isKnownTo(rules));
  }

  /**
   * Returns the one move that the text can mean, or null if there is none or several. Castling, a
   * drop or a pass may still be illegal.
   */
  public @Nullable Move find(Rules rules, Position position) {
    if (form != Form.ORDINARY) {
      return special(rules, position);
    }
    Move found = null;
    for (Square origin : SquareSet.ofBits(movers(rules, position))) {
      Move move = from(origin, rules, position);
      if (move != null && rules.isLegal(position, move)) {
        if (found != null) {
          return null;
        }
        found = move;
      }
    }
    return found;
  }

  /**
   * Plays the move if the replay can resolve it without a position, and returns whether it did.
   *
   * @throws dev.rookery.core.IllegalMoveException if the move is a pass that the rules forbid
   */
  public boolean tryPlay(Rules rules, Replay replay) {
    if (placement != null) {
      return false;
    } else if (form == Form.KINGSIDE || form == Form.QUEENSIDE) {
      return CastlingMoves.tryStandard(rules, replay, form == Form.KINGSIDE);
    } else if (form == Form.PASS) {
      replay.play(Move.PASS);
      return true;
    } else if (form != Form.ORDINARY || piece == ANY || !isKnownTo(rules)) {
      return false;
    }
    return replay.tryPlay(
        rules.pieceType(piece).orElseThrow(),
        SquareSet.ofBits(origins),
        requireNonNull(to),
        promotion == ANY ? Optional.empty() : rules.pieceType(promotion));
  }

  private @Nullable Move special(Rules rules, Position position) {
    return withPlacement(
        rules,
        switch (form) {
          case PASS -> Move.PASS;
          case DROP ->
              rules.pieceType(piece).map(type -> Move.drop(type, requireNonNull(to))).orElse(null);
          default -> CastlingMoves.towards(rules, position, form == Form.KINGSIDE);
        });
  }

  private @Nullable Move withPlacement(Rules rules, @Nullable Move move) {
    return move == null || placement == null ? move : placement.addTo(move, rules);
  }

  /**
   * Returns whether the text names no origin, as in {@code d5} or {@code xd5}, and the ply is such
   * a step or capture by a pawn from any file. Only non-standard pawns need this.
   */
  public boolean fitsAnyPawn(Ply ply) {
    Move move = ply.move();
    Optional<Piece> mover = ply.before().board().pieceAt(move.from());
    return form == Form.ORDINARY
        && piece == PAWN.letter()
        && move.to() == to
        && origins == (ply.isCapture() ? ~fileOf(move.to().file()) : fileOf(move.to().file()))
        && mover.filter(each -> each.type().letter() == piece).isPresent()
        && move.promotion().map(PieceType::letter).orElse(ANY) == promotion
        && move.equals(withPlacement(ply.rules(), move.withoutPlacement()));
  }

  /** Returns the moves that match the text, legal or not, except castling without the right. */
  public List<Move> attempts(Rules rules, Position position) {
    return form != Form.ORDINARY
        ? Stream.ofNullable(special(rules, position)).toList()
        : SquareSet.ofBits(movers(rules, position)).stream()
            .flatMap(origin -> Stream.ofNullable(from(origin, rules, position)))
            .toList();
  }

  /** Returns whether the text gives one origin square, and a matching piece stands there. */
  public boolean namesItsMover(Rules rules, Position position) {
    return Long.bitCount(origins) == 1 && movers(rules, position) != 0;
  }

  private long movers(Rules rules, Position position) {
    if (piece == ANY) {
      return origins;
    }
    PieceType type = rules.pieceType(piece).orElse(null);
    return type == null
        ? 0
        : origins & position.board().bits(position.turn()) & position.board().bits(type);
  }

  /**
   * Returns the move from one origin, or null for an unknown promotion or a lost castling right.
   */
  private @Nullable Move from(Square origin, Rules rules, Position position) {
    Square target = requireNonNull(to);
    PieceType mover = position.board().pieceAt(origin).map(Piece::type).orElse(null);
    List<PieceType> choices = mover == null ? List.of() : rules.piecePromotions(mover);
    if (promotion == PLUS && choices.size() == 1) {
      Move promoting = withPlacement(rules, Move.of(origin, target, choices.get(0)));
      if (promoting != null && rules.isLegal(position, promoting)) {
        return promoting;
      }
    }
    if (promotion == ANY || promotion == PLUS) {
      // Fairy-Stockfish writes a pass as a move to the same square.
      return origin == target && rules.isLegal(position, Move.PASS)
          ? Move.PASS
          : withPlacement(rules, unpromoted(origin, rules, position));
    }
    PieceType named = rules.pieceType(promotion).orElse(null);
    if (named == null) {
      return null;
    }
    Move promoting = Move.of(origin, target, named);
    if (placement != null || rules.isLegal(position, promoting)) {
      return withPlacement(rules, promoting);
    }
    // The letter may name a piece that enters on the origin, or on the rook's square in castling.
    Move reversed = Move.of(target, origin);
    boolean isCastling = CastlingMoves.isCastling(rules, position, reversed);
    Move move = isCastling ? reversed : unpromoted(origin, rules, position);
    Move entering = move == null ? null : move.with(Placement.of(named, origin));
    boolean mustBeMeant =
        rules.parts().contains(Part.GATES) && mover != null && !rules.pawnTypes().contains(mover);
    return entering != null && (mustBeMeant || rules.isLegal(position, entering))
        ? entering
        : promoting;
  }

  private @Nullable Move unpromoted(Square origin, Rules rules, Position position) {
    Move move = Move.of(origin, requireNonNull(to));
    if (Long.bitCount(origins) > 1) {
      // "Kh1" names a square, and must not castle with a rook that happens to stand there.
      return CastlingMoves.isCastling(rules, position, move) ? null : move;
    }
    return !rules.isChess960() && CastlingMoves.isKingSteps(rules, position, move)
        ? CastlingMoves.towards(rules, position, CastlingMoves.isKingside(move))
        : move;
  }
}
