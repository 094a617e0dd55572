package dev.rookery.notation.internal.lane;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Move;
import dev.rookery.core.Piece;
import dev.rookery.core.PieceType;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.notation.PieceLetters;
import dev.rookery.notation.internal.move.WrittenMove;
import dev.rookery.notation.internal.pgn.MovetextWord;
import dev.rookery.notation.internal.text.Alphabet;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A move or a NAG in its standard form, with the meaning that the tolerant reader gives it. A few
 * thousand words make up nearly all of a file, so they are cached by their bytes.
 *
 * @param type the piece that moves, or null for castling or a NAG. This and the next three repeat
 *     parts of the move, so that playing it loads only one object.
 */
record KnownWord(
    long bytes,
    @Nullable PieceType type,
    SquareSet origins,
    Square target,
    Optional<PieceType> promotion,
    @Nullable WrittenMove move,
    boolean hasNags) {
  private static final Pattern STANDARD_FORM =
      Pattern.compile(
          "(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?[!?]{0,2}|\\$\\d{1,3}");

  private static final int SLOT_BITS = 14;
  private static final int MOST_PROBES = 8;

  /** Shared by threads without a lock: a word is immutable, and a lost one is parsed again. */
  private static final @Nullable KnownWord[] CACHE = new KnownWord[(1 << SLOT_BITS) + MOST_PROBES];

  /** Few sets are distinct, and sharing them keeps them in the processor's cache. */
  private static final Interner<SquareSet> ORIGINS = Interners.newStrongInterner();

  /** Returns the word with the given bytes, or null if it has no standard form. */
  static @Nullable KnownWord of(long bytes) {
    int first = (int) ((bytes * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - SLOT_BITS));
    int slot = first;
    for (KnownWord word; slot < first + MOST_PROBES && (word = CACHE[slot]) != null; slot++) {
      if (word.bytes == bytes) {
        return word;
      }
    }
    KnownWord word = parse(bytes, EightBytes.unpack(bytes));
    if (word != null) {
      CACHE[slot] = word;
    }
    return word;
  }

  /** Plays this word's move and returns it, or returns null if it is not the only legal one. */
  @Nullable Move playOn(Replay replay, Rules rules) {
    return type == null
        ? requireNonNull(move).tryPlay(rules, replay)
        : replay.tryPlay(type, origins, target, promotion);
  }

  private static @Nullable KnownWord parse(long bytes, String text) {
    MovetextWord word =
        STANDARD_FORM.matcher(text).matches()
            ? MovetextWord.parse(text, BoardSize.STANDARD, PieceLetters.ENGLISH)
            : null;
    if (word == null || !word.isUnderstood()) {
      return null;
    }
    WrittenMove move = word.move();
    Square target = move == null ? null : move.to();
    boolean hasNags = !word.nags().isEmpty();
    if (move == null || target == null) {
      return new KnownWord(bytes, null, SquareSet.of(), Square.A1, Optional.empty(), move, hasNags);
    }
    PieceType type = typeOf(move.piece()).orElse(null);
    SquareSet origins = ORIGINS.intern(move.origins());
    return new KnownWord(bytes, type, origins, target, typeOf(move.promotion()), move, hasNags);
  }

  private static Optional<PieceType> typeOf(char letter) {
    return Alphabet.STANDARD.piece(letter).map(Piece::type);
  }
}
