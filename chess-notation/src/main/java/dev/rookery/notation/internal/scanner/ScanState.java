package dev.rookery.notation.internal.scanner;

import static dev.rookery.notation.internal.scanner.ByteWindow.END;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.BROKEN_INPUT;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.NOT_TEXT;
import static dev.rookery.notation.pgn.PgnEntry.Failed.Kind.OVER_LIMIT;

import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnWarning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where the scanners stand in the input, and what has gone wrong in the game that they are in. */
public final class ScanState {
  static final boolean[] LINE_END = ByteWindow.anyOf("\r\n");

  /** How far to scan at a time through text that may not be kept. */
  static final int STRIDE = 1 << 16;

  /** So many bytes of an oversize game stay, for looking back at the start of a line. */
  private static final int LOOK_BACK = 32;

  /** Finding a warning's place takes a pass over the game, so one game gets only so many. */
  private static final int MOST_WARNINGS = 10;

  public final ByteWindow in;
  public final Limits limits;
  final int mostGameBytes;
  public int at;

  /** Set once the bytes themselves show the game to be bad. Indexes into it may then be stale. */
  public @Nullable Fault fault;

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

  /** Skips a line that is no part of a game, and so counts against no limit. */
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
      fail(() -> excess(0, "", Limit.GAME_BYTES));
      at -= in.release(Math.max(0, at - LOOK_BACK));
    }
  }

  /** Forgets all that came before here. */
  void release() {
    at -= in.release(at);
  }

  /** If the input ended because it could not be read, makes that the game's fault. */
  void reportBrokenInput() {
    in.takeFailure()
        .ifPresent(
            e -> {
              String cause = Objects.requireNonNullElse(e.getMessage(), "it ends too soon");
              fault = faultAt(BROKEN_INPUT, at, "", "the input is cut short or damaged: " + cause);
            });
  }

  /** Makes any zero byte among those released the game's fault, unless it has one already. */
  void reportZero() {
    TextPosition zero = in.takeZero();
    if (zero != null) {
      fail(() -> new Fault(NOT_TEXT, zero, "\0", "zero bytes stand where the text should"));
    }
  }

  /** Notes a fault, unless the game has one already. Finding its place takes a pass. */
  void fail(Supplier<Fault> first) {
    fault = fault != null ? fault : first.get();
  }

  public Fault faultAt(PgnEntry.Failed.Kind kind, int index, String found, String message) {
    return new Fault(kind, in.placeOf(index), found, message);
  }

  public Fault excess(int index, String found, Limit limit) {
    return faultAt(OVER_LIMIT, index, found, limits.excess(limit));
  }

  public void warn(PgnWarning.Kind kind, int index, String message) {
    if (warnings.size() < MOST_WARNINGS && fault == null) {
      warnings.add(in.placeOf(index).warning(kind, message));
    }
  }

  public String text(int from, int to) {
    return in.text(from, to - from);
  }
}
