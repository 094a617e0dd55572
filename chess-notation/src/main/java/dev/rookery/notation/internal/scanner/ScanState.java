package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BROKEN_INPUT;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.NOT_TEXT;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.OVER_LIMIT;

import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnWarning;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The scanners' index in the input, and the error and warnings of the current game. */
public final class ScanState {
  static final boolean[] LINE_END = ByteWindow.anyOf("\r\n");

  /** How far to scan at a time through text that may not be kept. */
  static final int STRIDE = 1 << 16;

  /** The number of bytes of an oversize game to keep, for recognising the start of a line. */
  private static final int LOOK_BACK = 32;

  /** Finding a warning's place takes a pass over the game, so their number is limited. */
  private static final int MOST_WARNINGS = 10;

  public final ByteWindow in;
  public final Limits limits;
  final int mostGameBytes;
  public int at;

  /** Set once the bytes alone show that the game is bad. Earlier indexes may then be stale. */
  public @Nullable GameError error;

  public List<PgnWarning> warnings = new ArrayList<>();

  ScanState(ByteWindow in, Limits limits) {
    this.in = in;
    this.limits = limits;
    this.mostGameBytes = limits.of(Limit.GAME_BYTES);
  }

  int peek() {
    return in.at(at);
  }

  /** Skips a space, a byte order mark left by joining files, or an escaped line. */
  boolean skipFiller() {
    int next = peek();
    if ((next != END && next <= ' ') || next == 0xA0) {
      at++;
    } else if (next == '%' && startsLine()) {
      skipLine();
    } else if (next == 0xEF && in.at(at + 1) == 0xBB && in.at(at + 2) == 0xBF) {
      at += 3;
    } else if (next == 0xC2 && in.at(at + 1) == 0xA0) {
      at += 2;
    } else {
      return false;
    }
    return true;
  }

  boolean startsLine() {
    return at == 0 ? in.placeOf(0).column() == 1 : LINE_END[in.at(at - 1)];
  }

  void skipLine() {
    while (strideAlongLine()) {
      keepWithinLimit();
    }
  }

  /** Skips a line outside any game, which counts towards no limit. */
  void dropLine() {
    while (strideAlongLine()) {
      release();
    }
  }

  private boolean strideAlongLine() {
    int limit = at + STRIDE;
    at = in.find(LINE_END, at, limit);
    return at == limit;
  }

  /** A game past the limit is still scanned to its end, but no longer held in memory. */
  void keepWithinLimit() {
    if (at > mostGameBytes) {
      fail(() -> overLimit(0, "", Limit.GAME_BYTES));
      at -= in.release(Math.max(0, at - LOOK_BACK));
    }
  }

  /** Discards the bytes before the current index. */
  void release() {
    at -= in.release(at);
  }

  /** If the input ended because it could not be read, makes that the game's error. */
  void reportBrokenInput() {
    IOException failure = in.takeFailure();
    if (failure != null) {
      String cause = Objects.requireNonNullElse(failure.getMessage(), "it ends too soon");
      error = errorAt(BROKEN_INPUT, at, "", "the input is cut short or damaged: " + cause);
    }
  }

  /** Makes a zero among the released bytes the game's error, unless it already has one. */
  void reportZero() {
    TextPosition zero = in.takeZero();
    if (zero != null) {
      fail(() -> new GameError(NOT_TEXT, zero, "\0", "zero bytes stand where the text should"));
    }
  }

  /** Makes invalid bytes among the released ones the game's error, unless it has other damage. */
  void reportInvalidBytes() {
    TextPosition invalid = in.takeNotUtf8();
    if (invalid != null && (error == null || error.kind() == PgnEntry.Failed.Kind.BAD_TAG)) {
      String message = "these bytes are not valid in " + limits.charset;
      error = new GameError(PgnEntry.Failed.Kind.INVALID_BYTES, invalid, "", message);
    }
  }

  /** Records the game's first error. The supplier avoids the cost of locating a later one. */
  void fail(Supplier<GameError> first) {
    error = error != null ? error : first.get();
  }

  public GameError errorAt(PgnEntry.Failed.Kind kind, int index, String found, String message) {
    return new GameError(kind, in.placeOf(index), found, message);
  }

  public GameError overLimit(int index, String found, Limit limit) {
    return errorAt(OVER_LIMIT, index, found, limits.overLimit(limit));
  }

  public void warn(PgnWarning.Kind kind, int index, String message) {
    if (warnings.size() < MOST_WARNINGS && error == null) {
      warnings.add(in.placeOf(index).warning(kind, message));
    }
  }

  public String text(int from, int to) {
    return in.text(from, to - from);
  }
}
