package dev.rookery.notation.internal.lane;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Utf8;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.core.Move;
import dev.rookery.core.Position;
import dev.rookery.core.Replay;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.notation.internal.pgn.ByteWindow;
import dev.rookery.notation.internal.pgn.Selection;
import dev.rookery.notation.internal.pgn.TolerantReader;
import dev.rookery.notation.internal.pgn.VariantCache;
import dev.rookery.notation.internal.pgn.VisitedGame;
import dev.rookery.notation.pgn.PgnOptions;
import dev.rookery.notation.pgn.PgnOptions.Detail;
import dev.rookery.notation.pgn.PgnOptions.Limit;
import dev.rookery.notation.pgn.PgnResult;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the bytes of a well-formed game of standard chess. The game has one tag on each line, moves
 * from the usual start in standard form, any comments in braces and NAGs, and a result that fits
 * its tag. The lane never explains, repairs or warns: at anything else it gives up.
 */
public final class FastLane {
  private static final int GIVE_UP = -1;

  private static final int MOST_PLIES = 1000;
  private static final Position START =
      Fen.parse("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq");

  /** The bytes to have at hand. A longer game may go to the tolerant reader. */
  private static final int READ_AHEAD = 1 << 15;

  /** The number that may stand before each ply, such as {@code 12.} or {@code 12...}. */
  private static final long[] NUMBERS =
      IntStream.rangeClosed(0, MOST_PLIES)
          .mapToLong(ply -> EightBytes.pack((ply / 2 + 1) + (ply % 2 == 0 ? "." : "...")))
          .toArray();

  private static final ImmutableMap<String, PgnResult> RESULTS =
      Maps.uniqueIndex(List.of(PgnResult.values()), PgnResult::toString);

  private final PgnOptions options;
  private final Detail detail;
  private final VariantCache variants;
  private final int mostTags;
  private final int mostTagBytes;
  private final int mostBytes;
  private final TagName beforeFirstTag = new TagName("[- \"", new HashMap<>());
  private final CleanGame game;
  private byte[] text = {};
  private EightBytes words = EightBytes.over(text);
  private long attempts;
  private boolean isAscii;
  private int lines;

  public FastLane(PgnOptions options, VariantCache variants) {
    this.options = options;
    this.detail = options.detail();
    this.variants = variants;
    this.mostTags = options.limit(Limit.TAGS);
    // Text this short cannot exceed the other limits, since an annotation takes a byte or more.
    this.mostTagBytes = options.limit(Limit.TAG_LENGTH);
    int smaller = Math.min(options.limit(Limit.COMMENT_BYTES), options.limit(Limit.ANNOTATIONS));
    this.mostBytes = Math.min(options.limit(Limit.GAME_BYTES), smaller);
    this.game = new CleanGame(options.rules(), Math.min(options.limit(Limit.PLIES), MOST_PLIES));
  }

  /** Returns whether some rules are standard chess, which the lane needs. */
  public static boolean plays(Rules rules) {
    boolean isChess = rules.variantName().isEmpty() && !rules.isCustom() && !rules.hasAddedPieces();
    return isChess && rules.initialPosition().equals(START);
  }

  /** Reads the next game in place of the tolerant reader, or else returns false. */
  public boolean tryRead(TolerantReader reader, VisitedGame<?> visit) {
    if (!reader.isAtCleanStart()) {
      return false;
    }
    reader.bytes.fill(reader.offset(), READ_AHEAD, /* waits= */ false);
    int length = read(reader.bytes, reader.bytes.indexOf(reader.offset()));
    if (length == GIVE_UP) {
      return false;
    }
    Selection selection = visit.selection;
    if (selection != null) {
      game.sendTo(selection, text, Selection.detailFor(selection, options));
    }
    visit.matches = selection == null || selection.matches();
    if (visit.matches) {
      game.sendTo(visit.visitor, text, detail);
    }
    visit.result = requireNonNull(game.result);
    visit.line = reader.line();
    reader.skip(length, lines);
    return true;
  }

  /** Checks the game at an index, and returns the distance to the next game, or else -1. */
  public int read(ByteWindow window, int start) {
    words = text == window.array() ? words : EightBytes.over(window.array());
    text = window.array();
    isAscii = true;
    int movetext = tags(start);
    int end = movetext == GIVE_UP ? GIVE_UP : moves(movetext);
    boolean fits = end != GIVE_UP && end - start <= mostBytes;
    if (!fits || !(isAscii || Utf8.isWellFormed(text, start, end - start))) {
      return GIVE_UP;
    }
    int next = skipSpaces(end);
    boolean isLast = next == window.end() && window.isComplete();
    boolean isBeforeTag = text[next - 1] == '\n' && beforeFirstTag.follower(words, next) != null;
    return isLast || isBeforeTag ? next - start : GIVE_UP;
  }

  private int tags(int start) {
    attempts++;
    game.rules = options.rules();
    game.result = null;
    game.tags.clear();
    int at = start;
    for (TagName name = beforeFirstTag; text[at] == '['; ) {
      name = name.follower(words, at);
      if (name == null || name.lastSeen == attempts) {
        return GIVE_UP;
      }
      name.lastSeen = attempts;
      int value = at + name.text.length() + "[ \"".length();
      int close = find(value, '"', '\\');
      at = close + (text[close + 2] == '\r' ? "\"]\r\n".length() : "\"]\n".length());
      boolean isClosed = text[close] == '"' && text[close + 1] == ']' && text[at - 1] == '\n';
      if (!isClosed || (name.affectsGame && !apply(name.text, value, close))) {
        return GIVE_UP;
      }
      game.tags.add(new CleanGame.Tag(name.text, value, close));
    }
    lines = game.tags.size();
    return lines == 0 || lines > mostTags || at - start > mostTagBytes ? GIVE_UP : at;
  }

  /** Applies a tag that affects the game, and returns whether the lane can go on. */
  private boolean apply(String name, int from, int to) {
    String value = new String(text, from, to - from, StandardCharsets.US_ASCII);
    if (name.equals("Result")) {
      game.result = RESULTS.get(value);
      return game.result != null;
    }
    boolean saysStandard = name.equals("Variant") && value.equals("Standard");
    Optional<Rules> named = saysStandard ? variants.get(value) : Optional.empty();
    game.rules = named.orElse(game.rules);
    return named.isPresent() && plays(game.rules);
  }

  private int moves(int start) {
    byte[] text = this.text;
    EightBytes words = this.words;
    Replay replay = game.rules.replay(game.rules.initialPosition());
    game.plies = 0;
    game.annotations.clear();
    for (int at = skipSpaces(start), end; ; at = skipSpaces(end)) {
      if (text[at] == '{') {
        end = commentEnd(at);
        if (end == GIVE_UP) {
          return GIVE_UP;
        }
        annotate(at, end);
        continue;
      }
      long ahead = words.at(at);
      if (EightBytes.startsWith(ahead, NUMBERS[game.plies])) {
        at = skipSpaces(at + EightBytes.length(NUMBERS[game.plies]));
        ahead = words.at(at);
      }
      end = at + EightBytes.wordLength(ahead);
      long bytes = EightBytes.first(end - at, ahead);
      KnownWord word = (byte) bytes >= 'A' || (byte) bytes == '$' ? KnownWord.of(bytes) : null;
      if (word == null) {
        return endsWith(RESULTS.get(EightBytes.unpack(bytes)), replay) ? end : GIVE_UP;
      } else if (text[end] > ' ' || !play(word, replay)) {
        return GIVE_UP;
      } else if (word.hasNags()) {
        annotate(at, end);
      }
    }
  }

  private void annotate(int from, int to) {
    if (detail == Detail.EVERYTHING) {
      game.annotations.add(new CleanGame.Annotation(game.plies, from, to));
    }
  }

  /** Plays a word's move, or only counts it if moves are not read. A NAG must follow a move. */
  private boolean play(KnownWord word, Replay replay) {
    if (word.move() == null || game.plies == game.moves.length) {
      return word.move() == null && game.plies > 0;
    }
    return game.add(detail == Detail.TAGS ? Move.PASS : word.playOn(replay, game.rules), replay);
  }

  /** Returns whether a result marker agrees with the tag and with the last position. */
  private boolean endsWith(@Nullable PgnResult marker, Replay replay) {
    game.result = game.result == null ? marker : game.result;
    if (marker == null || marker != game.result) {
      return false;
    }
    PgnResult ifMate = game.plies % 2 == 0 ? PgnResult.BLACK_WINS : PgnResult.WHITE_WINS;
    return marker == PgnResult.UNKNOWN
        || replay.hasLegalMove()
        || marker == (replay.isCheck() ? ifMate : PgnResult.DRAW);
  }

  private int commentEnd(int open) {
    for (int at = open; ; ) {
      at = words.findBraceOrUnusual(at + 1);
      if (text[at] == '}') {
        return at + 1;
      }
      isAscii &= text[at] >= 0;
      if (text[at] == '{' || (text[at] >= 0 && text[at] < ' ' && !countLineEnd(at))) {
        return GIVE_UP;
      }
    }
  }

  /** Finds one of two bytes or a control byte, and notes any bytes outside ASCII on the way. */
  private int find(int from, char one, char other) {
    int at = words.find(from, one, other);
    for (; text[at] < 0; at = words.find(at + 1, one, other)) {
      isAscii = false;
    }
    return at;
  }

  private int skipSpaces(int from) {
    int at = text[from] == ' ' ? from + 1 : from;
    while (text[at] <= ' ' && (text[at] == ' ' || countLineEnd(at))) {
      at++;
    }
    return at;
  }

  /** Returns whether a byte is part of an LF or a CR LF. */
  private boolean countLineEnd(int at) {
    lines += text[at] == '\n' ? 1 : 0;
    return text[at] == '\n' || (text[at] == '\r' && text[at + 1] == '\n');
  }
}
