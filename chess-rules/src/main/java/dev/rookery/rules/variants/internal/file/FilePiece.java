package dev.rookery.rules.variants.internal.file;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static dev.rookery.core.Color.WHITE;
import static dev.rookery.core.PieceType.KING;
import static dev.rookery.core.PieceType.PAWN;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Streams;
import dev.rookery.core.Board;
import dev.rookery.core.Direction;
import dev.rookery.core.PieceType;
import dev.rookery.core.Square;
import dev.rookery.core.SquareSet;
import dev.rookery.rules.Betza;
import dev.rookery.rules.MovePattern;
import dev.rookery.rules.Movement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of a variant file. Roles go to its key, so a new piece under an old letter has none of
 * the old one's.
 *
 * @param terms its Betza text, which is empty if it cannot move
 * @param firstMoves the part of its movement that is allowed only from the double-step region
 */
record FilePiece(
    Setting setting,
    char letter,
    List<String> terms,
    Movement movement,
    Optional<MovePattern> firstMoves) {
  private static final Map<String, String> PREDEFINED =
      Splitter.on(CharMatcher.whitespace())
          .omitEmptyStrings()
          .withKeyValueSeparator(':')
          .split(
              """
          pawn:fmWfcFifmnD knight:N bishop:B rook:R queen:Q fers:F alfil:A fersAlfil:FA silver:FfW
          aiwok:RNF bers:RF archbishop:BN chancellor:RN amazon:QN knibis:mNcB biskni:mBcN kniroo:mNcR
          rookni:mRcN shogiPawn:fW lance:fR shogiKnight:fN gold:WfF dragonHorse:BW clobber:cW
          breakthrough:fmWfF immobile: cannon:mRcpR soldier:fsW horse:nN elephant:nA janggiElephant:nZ
          banner:RcpRnN wazir:W commoner:K centaur:KN
          """);

  /** Every key, in the order in which two in one section take the same letter from each other. */
  static final ImmutableSet<String> KEYS =
      Streams.concat(
              PREDEFINED.keySet().stream(),
              IntStream.rangeClosed(1, 25).mapToObj(slot -> "customPiece" + slot),
              Stream.of("king"))
          .collect(toImmutableSet());

  private static final Pattern FORM = Pattern.compile("([A-Za-z])(?::(.*))?");

  static FilePiece of(Setting setting) {
    Matcher parts = FORM.matcher(setting.value());
    String usual = PREDEFINED.get(setting.key());
    boolean isKing = setting.key().equals("king");
    if (!parts.matches() || (!isKing && (usual == null) == (parts.group(2) == null))) {
      throw setting.expected(
          usual == null ? "a letter and a movement, such as a:BN, or '-'" : "a letter, or '-'");
    }
    char letter = Ascii.toUpperCase(parts.group(1).charAt(0));
    String betza = usual != null ? usual : Objects.requireNonNullElse(parts.group(2), "K");
    List<String> terms =
        betza.isBlank() ? List.of() : setting.blaming(() -> FileBetza.terms(betza.strip()));
    return new FilePiece(
        setting,
        letter,
        terms,
        setting.key().equals("pawn")
            ? MovePattern.PAWN
            : terms.isEmpty() ? new Immobile() : Betza.parse(String.join("", terms)),
        terms.stream()
            .filter(term -> term.contains("i"))
            .map(term -> Betza.parse(term.replace("i", "")))
            .reduce(MovePattern::or));
  }

  Movement movement(boolean takesEnPassant) {
    return takesEnPassant && movement instanceof MovePattern pattern
        ? pattern.withEnPassant()
        : movement;
  }

  boolean hopsToEmptySquares() {
    return terms.stream()
        .anyMatch(term -> term.matches(".*[pg].*") && (term.contains("m") || !term.contains("c")));
  }

  /** Returns this piece as if it had been defined on another line. */
  FilePiece at(int line) {
    return new FilePiece(setting.at(line), letter, terms, movement, firstMoves);
  }

  boolean isMarkedForEnPassant() {
    return key().startsWith("customPiece") && setting.value().indexOf('e', 1) >= 0;
  }

  Stream<Direction> captures() {
    return steps(from -> movement.attacks(Board.empty(), from, WHITE));
  }

  /** Returns its steps onto empty squares, first moves apart. */
  Stream<Direction> moves() {
    return steps(from -> movement.moves(Board.empty(), from, WHITE));
  }

  boolean canMove(Direction step) {
    return moves().anyMatch(step::equals);
  }

  /**
   * Every step fits on the board from one of the corners, and none of them is on the second rank.
   */
  static Stream<Direction> steps(Function<Square, SquareSet> reach) {
    return Stream.of(Square.A1, Square.H1, Square.A8, Square.H8)
        .flatMap(
            from ->
                reach.apply(from).stream()
                    .map(to -> Direction.of(to.file() - from.file(), to.rank() - from.rank())));
  }

  String key() {
    return setting.key();
  }

  /**
   * Returns the standard type where this stands in for it, so that notation and diagrams are the
   * usual ones.
   */
  PieceType type(boolean isPawn) {
    boolean isCustom = key().startsWith("customPiece");
    String name =
        isCustom
            ? "piece " + letter
            : CaseFormat.LOWER_CAMEL.to(CaseFormat.LOWER_HYPHEN, key()).replace('-', ' ');
    if (isPawn && letter == 'P') {
      return PAWN;
    }
    return key().equals("commoner") && letter == 'K' ? KING : PieceType.of(letter, name);
  }
}
