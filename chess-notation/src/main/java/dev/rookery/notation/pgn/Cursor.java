package dev.rookery.notation.pgn;

import static dev.rookery.notation.pgn.ByteWindow.END;

import dev.rookery.notation.pgn.PgnOptions.Limit;
import java.util.Objects;

/**
 * Where the splitter and its scanners stand in the input, and the game that they are cutting out.
 */
final class Cursor {
  static final boolean[] LINE_END = ByteWindow.anyOf("\r\n");

  /** How far to scan at a time through text that may not be kept. */
  static final int STRIDE = 1 << 16;

  /** So many bytes of an oversize game stay, for looking back at the start of a word or a line. */
  private static final int LOOK_BACK = 32;

  final ByteWindow in;
  final PgnOptions options;
  final int mostGameBytes;
  GameText game = new GameText(1);
  int at;

  Cursor(ByteWindow in, PgnOptions options) {
    this.in = in;
    this.options = options;
    this.mostGameBytes = options.limit(Limit.GAME_BYTES);
  }

  int peek() {
    return in.at(at);
  }

  /** Ends the game here, returns it, and begins the next. */
  GameText cut() {
    GameText finished = game;
    keepWithinLimit();
    finished.place = in.placeOf(0);
    finished.bytes = in.copy(finished.failure == null ? at : 0);
    release();
    game = new GameText(finished.number + 1);
    return finished;
  }

  /** Skips a space, a byte order mark left by joining files, or an escaped line. */
  boolean skipFiller() {
    int next = peek();
    if (next == '%' && startsLine()) {
      skipLine();
    } else if (next == 0xEF && in.at(at + 1) == 0xBB && in.at(at + 2) == 0xBF) {
      at += 3;
    } else if (next == 0xC2 && in.at(at + 1) == 0xA0) {
      at += 2;
    } else if ((next != END && next <= ' ') || next == 0xA0) {
      at++;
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
      fail(0, "", options.excess(Limit.GAME_BYTES));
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
              game.failure =
                  in.placeOf(at)
                      .failure(game.number, "", "the input is cut short or damaged: " + cause);
            });
  }

  /** Notes a fault, unless the game has one already. */
  void fail(int index, String found, String message) {
    if (game.failure == null) {
      game.failure = in.placeOf(index).failure(game.number, found, message);
    }
  }
}
